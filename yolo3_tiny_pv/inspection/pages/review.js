const LEAST_SIDE = 2;
const FIRST_CLASS = "defect";
let queue = Promise.resolve();
let waiting = 0;
let lastLabel = null;

/** Actions run one after another, so that fast typing never judges the wrong box. */
function act(action) {
  waiting += 1;
  byId("saved").textContent = "Saving…";
  queue = queue.then(async () => {
    let message = "";
    try {
      await action();
    } catch (error) {
      message = error.message;
    }
    waiting -= 1;
    if (!waiting) byId("saved").textContent = message ? "" : "All saved";
    Object.assign(byId("message"), { textContent: message, hidden: !message });
    draw();
  });
}

/** Inside the frame, in order, and not too small to see. */
function tidy([x1, y1, x2, y2]) {
  const [[left, right], [top, bottom]] = [[x1, x2], [y1, y2]].map((ends, axis) => {
    const limit = store.frame.size[axis];
    const low = Math.max(0, Math.min(...ends, limit - LEAST_SIDE));
    return [low, Math.min(limit, Math.max(...ends, low + LEAST_SIDE))];
  });
  return [left, top, right, bottom].map((value) => Math.round(value * 10) / 10);
}

function moved([x1, y1, x2, y2], dx, dy) {
  dx = Math.max(-x1, Math.min(dx, store.frame.size[0] - x2));
  dy = Math.max(-y1, Math.min(dy, store.frame.size[1] - y2));
  return [x1 + dx, y1 + dy, x2 + dx, y2 + dy];
}

/** Changing a box says that it is a defect. */
function editBox(changes) {
  return store.box && store.change(() => Object.assign(store.box, { verdict: "accepted" }, changes));
}

function relabel(label) {
  if (!label?.trim()) return;
  lastLabel = label;
  return editBox({ label });
}

function addBox(xyxy) {
  const label = lastLabel ?? store.classes[0] ?? FIRST_CLASS;
  return store.change(({ boxes }) => {
    store.chosen = boxes.push({ label, xyxy: tidy(xyxy), verdict: "accepted", note: "", found: null }) - 1;
  });
}

function decide(verdict) {
  return store.box && store.change(({ boxes }) => {
    if (verdict === "rejected" && !store.box.found) boxes.splice(store.chosen, 1);
    else store.box.verdict = verdict;
    const next = boxes.findIndex(isOpen);
    store.chosen = next >= 0 ? next : Math.min(store.chosen, boxes.length - 1);
  });
}

async function stepFrame(step) {
  const indices = listed();
  const next = indices[indices.indexOf(store.index) + step];
  if (next !== undefined) await store.open(next);
  return next !== undefined;
}

async function stepBox(step) {
  if (store.frame?.boxes[store.chosen + step]) store.chosen += step;
  else if ((await stepFrame(step)) && step < 0) store.chosen = store.frame.boxes.length - 1;
}

function nudge(dx, dy, resizing) {
  if (!store.box) return;
  const step = Math.max(1, Math.round(viewport.box[2] / 300));
  const [x1, y1, x2, y2] = store.box.xyxy;
  const resized = [x1, y1, Math.max(x1, x2 + dx * step), Math.max(y1, y2 + dy * step)];
  return editBox({ xyxy: tidy(resizing ? resized : moved(store.box.xyxy, dx * step, dy * step)) });
}

const actions = {
  accept: () => decide("accepted"),
  reject: () => decide("rejected"),
  nextBox: () => stepBox(1),
  previousBox: () => stepBox(-1),
  nextFrame: () => stepFrame(1),
  previousFrame: () => stepFrame(-1),
  undo: () => store.restore(store.done, store.undone),
  redo: () => store.restore(store.undone, store.done),
  reopen: () => store.change((frame) => (frame.complete = false)),
  hide: () => stage.classList.toggle("bare"),
  colour: () => (view.inColour = !(view.inColour ?? store.frame?.thermal)),
  help: () => byId("help").showModal(),
  async complete() {
    await store.change((frame) => {
      for (const box of frame.boxes) box.verdict = verdictOf(box) ?? "accepted";
      frame.complete = true;
    });
    await stepFrame(1);
  },
  draw() {
    const [[x, y], half] = [viewport.centre, viewport.box[2] / 30];
    return addBox([x - half, y - half, x + half, y + half]);
  },
  focus() {
    if (viewport.box[2] < viewport.whole[2] || !store.box) return viewport.reset();
    const [x1, y1, x2, y2] = store.box.xyxy;
    viewport.lookAt([(x1 + x2) / 2, (y1 + y2) / 2], Math.max(3 * (x2 - x1), 3 * (y2 - y1), viewport.whole[2] / 5));
  },
};
const KEYS = {
  a: "accept", r: "reject", delete: "reject", backspace: "reject", j: "nextBox", k: "previousBox",
  n: "nextFrame", pagedown: "nextFrame", p: "previousFrame", pageup: "previousFrame", z: "undo",
  y: "redo", enter: "complete", u: "reopen", d: "draw", f: "focus", h: "hide", c: "colour", "?": "help",
};
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
const FIELDS = { l: byId("label"), t: byId("note") };

onkeydown = (event) => {
  const { target, shiftKey } = event;
  const key = event.key.toLowerCase();
  if (target.matches("#label, #note")) {
    if (key === "escape") target.value = target.id === "note" ? (store.box?.note ?? "") : "";
    if (key === "enter" || key === "escape") target.blur();
    return;
  }
  const isControl = target.matches("select, input") ? key in ARROWS : target.matches("button") && key === "enter";
  const isShortcut = event.altKey || ((event.ctrlKey || event.metaKey) && !["z", "y"].includes(key));
  if (byId("help").open || isControl || isShortcut) return;
  if (key in FIELDS) {
    // What is typed next belongs in the field, even if the box is still on its way.
    byId("selected").disabled &&= !waiting;
    FIELDS[key].focus();
  } else if (key in ARROWS) act(() => nudge(...ARROWS[key], shiftKey));
  else if (/^[1-9]$/.test(key)) act(() => relabel(store.classes[key - 1]));
  else if (key === "z" && shiftKey) act(actions.redo);
  // A held key must not pass frames off as checked.
  else if (key === "enter" && event.repeat) return;
  else if (key in KEYS) act(actions[KEYS[key]]);
  else return;
  event.preventDefault();
};

byId("label").onblur = ({ target }) => {
  const label = target.value;
  target.value = "";
  if (label) act(() => relabel(label));
};
byId("note").onchange = ({ target }) => {
  const note = target.value;
  act(() => store.box && editBox({ note, verdict: verdictOf(store.box) ?? "accepted" }));
};
byId("black").oninput = byId("white").oninput = drawLook;
byId("filter").onchange = ({ target }) => {
  target.blur();
  act(() => {
    const first = store.frames.findIndex(FILTERS[target.value]);
    if (first >= 0 && !FILTERS[target.value](store.frames[store.index])) return store.open(first);
  });
};

document.onclick = (event) => {
  const element = event.target.closest("[data-action], [data-class], [data-frame], li[data-place]");
  if (!element) return;
  // After a click, Enter still means "checked in full".
  if (event.detail) element.blur();
  const { action, frame, place, class: number } = element.dataset;
  if (action) act(actions[action]);
  else if (frame) act(() => store.open(Number(frame)));
  else if (place) act(() => (store.chosen = Number(place)));
  else act(() => relabel(store.classes[number]));
};

stage.oncontextmenu = (event) => event.preventDefault();
stage.onwheel = (event) => {
  event.preventDefault();
  viewport.zoom(Math.exp(-event.deltaY / 400), viewport.pointOf(event));
};
stage.onpointerdown = (down) => {
  if (!store.frame) return;
  const [start, index] = [viewport.pointOf(down), store.index];
  const place = Number(down.target.closest("[data-place]")?.dataset.place ?? -1);
  const { corner } = down.target.dataset;
  const box = down.shiftKey ? null : store.frame.boxes[place];
  stage.setPointerCapture(down.pointerId);
  stage.onpointermove = (event) => {
    if (down.button) return viewport.drag(start, event);
    if (!view.draft && Math.hypot(event.x - down.x, event.y - down.y) < 4) return;
    const [x, y] = viewport.pointOf(event);
    const [dx, dy] = [x - start[0], y - start[1]];
    let xyxy = [...start, x, y];
    if (box && corner) xyxy = box.xyxy.map((value, n) => value + (corner.includes(n) ? [dx, dy][n % 2] : 0));
    else if (box) xyxy = moved(box.xyxy, dx, dy);
    view.draft = { label: "", ...box, xyxy: tidy(xyxy), place: box ? place : store.frame.boxes.length };
    drawBoxes();
  };
  stage.onlostpointercapture = () => {
    const { draft } = view;
    stage.onpointermove = null;
    act(() => {
      view.draft = null;
      if (index !== store.index || down.button) return;
      if (box) store.chosen = place;
      return draft && (box ? editBox({ xyxy: draft.xyxy }) : addBox(draft.xyxy));
    });
  };
};
onresize = drawBoxes;
onbeforeunload = () => (waiting ? true : undefined);

act(async () => {
  await store.load();
  byId("title").textContent = store.title;
  document.title = `Review: ${store.title}`;
  if (!store.frames.some(FILTERS.leading)) {
    byId("filter").options[0].remove();
    byId("filter").value = "all";
  }
  const asked = location.hash.slice(1) - 1;
  const starts = [
    asked in store.frames ? asked : -1,
    store.frames.findIndex((frame) => frame.leading && frame.open),
    store.frames.findIndex((frame) => FILTERS[byId("filter").value](frame) && !frame.complete),
  ];
  await store.open(starts.find((index) => index >= 0) ?? 0);
});
