const byId = (id) => document.getElementById(id);
const stage = byId("stage");
const viewport = new Viewport(stage, [0, 0, 1, 1], () => drawBoxes());
// A long video's list would be slow to draw whole.
const LISTED_AROUND = 150;
// Red, green and blue from cold to hot.
const IRON = ["0 .26 .58 .87 .99 .99", "0 .04 .15 .32 .65 1", ".02 .41 .4 .23 .04 .64"];
const FILTERS = {
  leading: (frame) => frame.leading,
  unchecked: (frame) => !frame.complete,
  complete: (frame) => frame.complete,
  all: () => true,
};
// `draft` is a box under the pointer, before it is saved.
const view = { shown: -1, inColour: null, draft: null };

function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
}

function make(tag, attributes, ...children) {
  const isSvg = ["g", "rect", "text"].includes(tag);
  const element = document.createElementNS(isSvg ? stage.namespaceURI : document.body.namespaceURI, tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** The frames that the filter lets through, and the one on show. */
function listed() {
  const passes = FILTERS[byId("filter").value];
  return [...store.frames.keys()].filter((n) => n === store.index || passes(store.frames[n]));
}

function measure(box) {
  if (!box.found) return "";
  if (box.delta_t == null) return box.score?.toFixed(2) ?? "";
  return `${box.delta_t < 0 ? "" : "+"}${box.delta_t.toFixed(1)} K`;
}

const grown = (xyxy, margin) => xyxy.map((value, n) => value + (n < 2 ? -margin : margin));

function drawLoupe(box) {
  const loupe = byId("loupe");
  loupe.toggleAttribute("hidden", !box);
  if (!box) return;
  const [x, y, right, bottom] = grown(box.xyxy, 1);
  const [width, height] = [right - x, bottom - y];
  const [left, top] = grown([x, y], Math.max(store.frame.size[0] / 28, width / 4, height / 4));
  loupe.setAttribute("viewBox", `${left} ${top} ${width + 2 * (x - left)} ${height + 2 * (y - top)}`);
  loupe.setAttribute("class", verdictOf(box) ?? "open");
  setAttributes(loupe.lastChild, { x, y, width, height });
}

function drawBoxes() {
  const { unit } = viewport;
  const boxes = [...(store.frame?.boxes ?? [])];
  if (view.draft) boxes[view.draft.place] = view.draft;
  const chosen = view.draft?.place ?? store.chosen;
  drawLoupe(boxes[chosen]);
  const shapes = boxes.map((box, place) => {
    // Drawn just outside the box, where the line hides nothing of a hot cell.
    const edges = grown(box.xyxy, 3 * unit);
    const [x, y, right, bottom] = edges;
    const rectangle = { x, y, width: right - x, height: bottom - y };
    const above = y - viewport.box[1] > 24 * unit;
    const text = { x, y: above ? y - 11 * unit : bottom + 21 * unit, "font-size": 13 * unit };
    if (x > viewport.box[0] + 0.8 * viewport.box[2]) Object.assign(text, { x: right, "text-anchor": "end" });
    const corners = place !== chosen ? [] : [[0, 1], [2, 1], [0, 3], [2, 3]];
    // Handles lie outside the box, so that a small one can still be seen and moved.
    const handles = corners.map(([across, down]) =>
      make("rect", {
        class: "handle",
        "data-corner": `${across}${down}`,
        x: edges[across] - (across ? 0 : 7 * unit),
        y: edges[down] - (down === 3 ? 0 : 7 * unit),
        width: 7 * unit,
        height: 7 * unit,
      }),
    );
    return make(
      "g",
      { class: `${verdictOf(box) ?? "open"} ${place === chosen ? "chosen" : ""}`, "data-place": place },
      make("rect", { class: "shade", ...rectangle }),
      make("rect", { class: "outline", ...rectangle }),
      make("text", { ...text, "stroke-width": 3.5 * unit }, `${box.label} ${measure(box)}`),
      ...handles,
    );
  });
  // Small boxes lie on top of large ones, where they can be clicked.
  const area = (shape) => shape.firstChild.getAttribute("width") * shape.firstChild.getAttribute("height");
  byId("boxes").replaceChildren(...shapes.sort((a, b) => area(b) - area(a)));
}

function drawLook() {
  const black = Number(byId("black").value);
  const slope = 1 / Math.max(byId("white").value - black, 0.02);
  for (const channel of byId("levels").children) {
    channel.setAttribute("slope", slope);
    channel.setAttribute("intercept", -black * slope);
  }
  const inColour = view.inColour ?? store.frame?.thermal;
  [...byId("palette").children].forEach((channel, n) => {
    channel.setAttribute("tableValues", inColour ? IRON[n] : "0 1");
  });
}

function drawProgress(id, text, value, max) {
  byId(id).hidden = !max;
  byId(id).firstChild.textContent = `${value} of ${max} ${text}`;
  if (max) Object.assign(byId(id).lastChild, { value, max });
}

function drawFrameList() {
  const indices = listed();
  const at = indices.indexOf(store.index);
  const items = indices.slice(Math.max(0, at - LISTED_AROUND), at + LISTED_AROUND).map((index) => {
    const { name, complete, open } = store.frames[index];
    const state = complete ? make("b", { class: "accepted" }, "✓") : open ? make("b", { class: "open" }, open) : "";
    const attributes = { "data-frame": index, "aria-current": index === store.index, title: name };
    return make("li", attributes, make("span", {}, make("bdi", {}, name)), state);
  });
  byId("frames").replaceChildren(...items);
  byId("frames").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  byId("name").replaceChildren(store.frames[store.index].name, make("small", {}, `${at + 1} of ${indices.length}`));
  const complete = store.frames.filter(FILTERS.complete).length;
  drawProgress("frames-progress", "frames checked in full", complete, store.frames.length);
  drawProgress("findings-progress", "findings decided", store.progress.decided, store.progress.findings);
}

function drawPanel() {
  const { frame, box: chosen } = store;
  const items = (frame?.boxes ?? []).map((box, place) => {
    const own = { accepted: "Accepted", rejected: "Rejected" }[box.verdict];
    // A rejection here does not remove a finding that is accepted in another frame.
    const other = box.verdict === box.inherited ? null : box.because;
    const state = [box.finding, own, other].filter(Boolean).concat(isOpen(box) ? ["Open"] : []);
    return make(
      "li",
      { class: verdictOf(box) ?? "open", "data-place": place, "aria-current": box === chosen },
      make("b", {}, box.label),
      make("span", {}, measure(box)),
      make("small", {}, state.join(" · ")),
    );
  });
  byId("list").replaceChildren(...items);
  byId("list").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  byId("empty").hidden = items.length > 0 || !frame;
  byId("selected").disabled = !chosen;
  const classes = store.classes.slice(0, 9).map((name, n) => {
    const attributes = { "data-class": n, "aria-pressed": name === chosen?.label };
    return make("button", attributes, make("kbd", {}, n + 1), name);
  });
  byId("classes").replaceChildren(...classes);
  byId("known").replaceChildren(...store.classes.map((value) => make("option", { value })));
  if (document.activeElement !== byId("note")) byId("note").value = chosen?.note ?? "";
  byId("checked").hidden = !frame?.complete;
  byId("unchecked").hidden = !frame || frame.complete;
  document.querySelector("[data-action=undo]").disabled = !store.done.length;
  document.querySelector("[data-action=redo]").disabled = !store.undone.length;
}

function draw() {
  if (!store.frames.length) return;
  const picture = byId("picture");
  if (!store.frame) {
    view.shown = -1;
    picture.removeAttribute("href");
  } else if (view.shown !== store.index) {
    view.shown = store.index;
    const [width, height] = store.frame.size;
    setAttributes(picture, { width, height, href: pictureOf(store.index) });
    viewport.whole = [0, 0, width, height];
    viewport.reset();
    const next = listed().find((index) => index > store.index);
    if (next) new Image().src = pictureOf(next);
    history.replaceState(null, "", `#${store.index + 1}`);
  }
  drawBoxes();
  drawLook();
  drawFrameList();
  drawPanel();
}
