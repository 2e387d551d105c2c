"use strict";

/** Zooms and pans an SVG through its viewBox. `whole` is [x, y, width, height]. */
class Viewport {
  constructor(svg, whole, onChange) {
    Object.assign(this, { svg, whole, onChange, box: whole });
  }

  /** The drawing's units that one screen pixel spans. */
  get unit() {
    const { width, height } = this.svg.getBoundingClientRect();
    return Math.max(this.box[2] / width, this.box[3] / height);
  }

  get centre() {
    const [x, y, width, height] = this.box;
    return [x + width / 2, y + height / 2];
  }

  pointOf(event) {
    const screen = new DOMPoint(event.clientX, event.clientY);
    const { x, y } = screen.matrixTransform(this.svg.getScreenCTM().inverse());
    return [x, y];
  }

  /** Show `width` units across, with the corner at (x, y) or as near as stays inside the whole. */
  show(x, y, width) {
    const [left, top, fullWidth, fullHeight] = this.whole;
    const height = (width * fullHeight) / fullWidth;
    x = Math.max(left, Math.min(x, left + fullWidth - width));
    y = Math.max(top, Math.min(y, top + fullHeight - height));
    this.box = [x, y, width, height];
    this.svg.setAttribute("viewBox", this.box.join(" "));
    this.onChange();
  }

  reset() {
    this.show(...this.whole);
  }

  lookAt([x, y], width) {
    width = Math.min(width, this.whole[2]);
    this.show(x - width / 2, y - (width * this.whole[3]) / this.whole[2] / 2, width);
  }

  zoom(factor, [fixedX, fixedY] = this.centre) {
    const [x, y, width] = this.box;
    const share = Math.min(Math.max(width / factor, 8), this.whole[2]) / width;
    this.show(fixedX + (x - fixedX) * share, fixedY + (y - fixedY) * share, width * share);
  }

  /** Pan so that `point` of the drawing comes under the pointer. */
  drag(point, event) {
    const [x, y] = this.pointOf(event);
    this.show(this.box[0] + point[0] - x, this.box[1] + point[1] - y, this.box[2]);
  }
}
