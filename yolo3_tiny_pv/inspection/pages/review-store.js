/** The review as the page knows it. Every change goes to the server before the next one starts. */
const store = {
  title: "",
  frames: [],
  classes: [],
  progress: {},
  // The frame on show, by its place in `frames`, with its state and its chosen box.
  index: -1,
  frame: null,
  chosen: -1,
  done: [],
  undone: [],

  get box() {
    return this.frame?.boxes[this.chosen];
  },

  async request(path, options) {
    const response = await fetch(path, options).catch(() => {
      throw new Error("`pvdetect review` is no longer running");
    });
    if (!response.ok) throw new Error(await response.text());
    const answer = await response.json();
    Object.assign(this, { classes: answer.classes, progress: answer.progress });
    return answer;
  },

  async load() {
    const { title, frames } = await this.request("frames");
    Object.assign(this, { title, frames });
  },

  async open(index) {
    Object.assign(this, { index, frame: null });
    // No key may judge a frame before its picture is there to be seen.
    const picture = Object.assign(new Image(), { src: pictureOf(index) });
    const loading = picture.decode().catch(() => {});
    const frame = await this.request(`frames/${index}`);
    await loading;
    if (!picture.naturalWidth) throw new Error("The picture cannot be read");
    this.frame = frame;
    this.chosen = Math.max(0, this.frame.boxes.findIndex(isOpen));
  },

  snapshot() {
    const { boxes, complete } = structuredClone(this.frame);
    return { index: this.index, chosen: this.chosen, boxes, complete };
  },

  /** Save the frame as it now is. If that fails, show it again as the server has it. */
  async save() {
    const { boxes, complete, revision } = this.frame;
    const body = JSON.stringify({ revision, complete, marks: boxes.filter((box) => box.verdict) });
    try {
      const answer = await this.request(`frames/${this.index}`, { method: "PUT", body });
      this.frame.revision = answer.revision;
      for (const [index, summary] of Object.entries(answer.summaries)) {
        Object.assign(this.frames[index], summary);
      }
    } catch (error) {
      await this.open(this.index).catch(() => {});
      throw new Error(`Not saved: ${error.message}`);
    }
  },

  /** Run `edit` on the frame as one step that can be undone. */
  async change(edit) {
    if (!this.frame) return;
    const before = this.snapshot();
    edit(this.frame);
    if (JSON.stringify(before) === JSON.stringify(this.snapshot())) return;
    await this.save();
    this.done.push(before);
    this.undone = [];
  },

  /** Undo is from `done` to `undone`, and redo the other way. */
  async restore(from, to) {
    if (!from.length) return;
    const { index, chosen, boxes, complete } = from.at(-1);
    if (index !== this.index || !this.frame) await this.open(index);
    const before = this.snapshot();
    Object.assign(this.frame, structuredClone({ boxes, complete }));
    this.chosen = chosen;
    await this.save();
    from.pop();
    to.push(before);
  },
};

const pictureOf = (index) => `frames/${index}/picture`;
/** Its own verdict, or that of the same defect in another frame. */
const verdictOf = (box) => box.verdict ?? box.inherited;
const isOpen = (box) => !verdictOf(box);
