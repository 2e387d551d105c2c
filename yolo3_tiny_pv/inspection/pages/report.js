const byId = (id) => document.getElementById(id);
const rows = [...document.querySelectorAll("#list tbody tr")];
const findings = rows.map((row) => {
  const marker = byId(`marker-${row.dataset.n}`);
  const at = marker?.dataset.at.split(" ").map(Number) ?? [];
  return { row, card: byId(`card-${row.dataset.n}`), marker, at };
});
const MOST_NAMED = 60;
const numbered = [...findings];
const pageSize = Number(document.body.dataset.pageSize);
let shown = pageSize;

/** A long report's later cards wait as markup, in which all of the users' text is escaped. */
function buildCard({ card }) {
  if (card.firstElementChild.matches("script")) card.innerHTML = card.textContent;
}

function textOf({ row, card }) {
  const facts = document.createElement("template");
  const isBuilt = !card.firstElementChild.matches("script");
  if (!isBuilt) facts.innerHTML = card.textContent.slice(card.textContent.indexOf("<h3>"));
  return `${row.textContent} ${(isBuilt ? card : facts.content).textContent}`.toLowerCase();
}

/** Filtered findings are left out of a print too; those that only wait for "Show more" are not. */
function update() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const grade = byId("grade").value;
  let matching = 0;
  for (const finding of findings) {
    const { row, card, marker } = finding;
    if (words.length) finding.text ??= textOf(finding);
    const matches =
      (!grade || row.dataset.grade === grade) && words.every((word) => finding.text.includes(word));
    matching += matches;
    for (const element of [row, card, marker]) element?.classList.toggle("filtered", !matches);
    for (const element of [row, card]) element.classList.toggle("later", matching > shown);
    if (matches && matching <= shown) buildCard(finding);
  }
  viewport?.onChange();
  byId("matching").textContent =
    matching < findings.length ? `Filtered: ${matching} of ${findings.length} findings` : "";
  for (const more of document.querySelectorAll(".more")) {
    more.hidden = matching <= shown;
    more.firstElementChild.textContent = `Showing ${shown} of ${matching}`;
  }
}

function sortBy(header) {
  const order = header.getAttribute("aria-sort");
  const descending = order ? order === "ascending" : "descending" in header.dataset;
  for (const other of header.parentElement.children) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", descending ? "descending" : "ascending");
  const collator = new Intl.Collator(undefined, { numeric: true });
  const compare = "number" in header.dataset ? (a, b) => a - b : collator.compare;
  for (const finding of findings) {
    const cell = finding.row.cells[header.cellIndex];
    finding.key = cell.dataset.key ?? cell.textContent.trim();
  }
  // What has no value stays last in both directions.
  findings.sort((a, b) => !a.key - !b.key || compare(a.key, b.key) * (descending ? -1 : 1));
  for (const [parent, part] of [[rows[0].parentElement, "row"], [byId("cards"), "card"]]) {
    parent.replaceChildren();
    for (const finding of findings) parent.append(finding[part]);
  }
  update();
}

/** Where few markers are in view, write each one's id on a side of it that is free. */
function nameMarkers([left, top, width, height]) {
  const names = byId("names");
  const size = width / 85;
  const inView = numbered.filter(({ marker, at: [x, y] }) => {
    const isInside = x > left && x < left + width && y > top && y < top + height;
    return isInside && !marker.classList.contains("filtered");
  });
  names.setAttribute("font-size", size);
  names.replaceChildren();
  if (inView.length > MOST_NAMED) return;
  const taken = inView.map(({ at: [x, y] }) => [x - size / 2, x + size / 2, y]);
  for (const { marker, at: [x, y] } of inView) {
    const length = 0.7 * size * marker.textContent.length;
    const start = [x + 0.8 * size, x - 0.8 * size - length].find((from) =>
      taken.every(([a, b, line]) => b < from || a > from + length || Math.abs(line - y) > size),
    );
    if (start === undefined) continue;
    taken.push([start, start + length, y]);
    const text = document.createElementNS(names.namespaceURI, "text");
    text.setAttribute("x", start);
    text.setAttribute("y", y + 0.35 * size);
    names.appendChild(text).append(marker.textContent);
  }
}

function setUpMap(svg) {
  const whole = svg.getAttribute("viewBox").split(" ").map(Number);
  const isCrowded = svg.classList.contains("crowded");
  const viewport = new Viewport(svg, whole, () => {
    const room = viewport.box[2] / 5;
    const power = 10 ** Math.floor(Math.log10(room));
    const metres = power * [5, 2, 1].find((step) => step * power <= room);
    byId("scale").style.width = `${(100 * metres) / viewport.box[2]}%`;
    byId("scale").textContent = `${metres} m`;
    svg.classList.toggle("crowded", isCrowded && viewport.box[2] > whole[2] / 3);
    nameMarkers(viewport.box);
  });
  viewport.reset();
  byId("zoom-in").onclick = () => viewport.zoom(2);
  byId("zoom-out").onclick = () => viewport.zoom(0.5);
  byId("zoom-reset").onclick = () => viewport.reset();
  svg.ondblclick = (event) => viewport.zoom(2, viewport.pointOf(event));
  svg.onwheel = (event) => {
    // The plain wheel keeps scrolling the page. A touchpad's pinch comes with Ctrl.
    if (!event.ctrlKey) return;
    event.preventDefault();
    viewport.zoom(Math.exp(-event.deltaY / 200), viewport.pointOf(event));
  };
  let held;
  svg.onpointerdown = (event) => (held = viewport.pointOf(event));
  svg.onpointermove = (event) => event.buttons && held && viewport.drag(held, event);
  svg.onpointerleave = () => (held = null);
  addEventListener("beforeprint", () => viewport.reset());
  return viewport;
}

const viewport = byId("map") && setUpMap(byId("map"));

function openFinding(finding) {
  const { card, marker, at } = finding;
  buildCard(finding);
  const copy = card.cloneNode(true);
  copy.removeAttribute("id");
  copy.className = "card";
  byId("opened").replaceChildren(copy);
  byId("locate").hidden = !marker;
  byId("locate").onclick = () => {
    byId("detail").close();
    viewport.lookAt(at, 60);
    document.querySelector(".located")?.classList.remove("located");
    marker.classList.add("located");
    byId("map").scrollIntoView({ block: "center" });
  };
  byId("detail").showModal();
}

document.onclick = ({ target }) => {
  const [header, finding] = [target.closest("#list th"), target.closest("[data-n]")];
  if (header) sortBy(header);
  else if (finding) openFinding(numbered[finding.dataset.n]);
  else if (target.matches("#detail, #close")) byId("detail").close();
  else if (target.matches("#print")) print();
  else if (target.matches(".more button")) {
    shown = "all" in target.dataset ? findings.length : shown + pageSize;
    update();
  }
};
addEventListener("beforeprint", () => {
  findings.filter(({ row }) => !row.matches(".filtered")).forEach(buildCard);
  for (const image of document.images) image.loading = "eager";
});
if (findings.length) {
  byId("search").oninput = byId("grade").oninput = update;
  update();
}
