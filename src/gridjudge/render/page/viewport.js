// Which part of the grid is in view. Both boards share one viewport, so they move together.

const AXIS = 26; // Room for the row and column numbers, in pixels.
const MAX_FITTED_CELL = 92;
const MAX_CELL = 160;

class Viewport {
  constructor(rows, columns, onMove) {
    Object.assign(this, { rows, columns, onMove, zoom: 1, row: rows / 2, column: columns / 2 });
    this.width = this.height = 300;
  }

  get fittedSize() {
    const across = (this.width - AXIS - 14) / this.columns;
    return Math.max(0.01, Math.min(across, (this.height - AXIS - 4) / this.rows, MAX_FITTED_CELL));
  }

  /** A cell's size, and where the grid's top left corner is. */
  get view() {
    const size = this.fittedSize * this.zoom;
    const x = (this.width + AXIS - 4) / 2 - this.column * size;
    const y = (this.height + AXIS - 4) / 2 - this.row * size;
    return { size, x, y, width: this.width, height: this.height };
  }

  cellAt(x, y) {
    const view = this.view;
    const row = Math.floor((y - view.y) / view.size);
    const column = Math.floor((x - view.x) / view.size);
    const inside = row >= 0 && row < this.rows && column >= 0 && column < this.columns;
    return inside ? row * this.columns + column : null;
  }

  resize(width, height) {
    Object.assign(this, { width, height });
    this.pan(0, 0);
  }

  pan(right, down) {
    const { size } = this.view;
    const within = (centre, cells, pixels) => {
      const half = Math.min(cells, (pixels - AXIS - 4) / size) / 2;
      return Math.min(Math.max(centre, half), cells - half);
    };
    this.column = within(this.column - right / size, this.columns, this.width);
    this.row = within(this.row - down / size, this.rows, this.height);
    this.onMove();
  }

  /** Zoom so that the point under (x, y) stays there. */
  zoomBy(factor, x = (this.width + AXIS - 4) / 2, y = (this.height + AXIS - 4) / 2) {
    const before = this.view;
    this.zoom = Math.max(1, Math.min(this.zoom * factor, MAX_CELL / this.fittedSize));
    const after = this.view;
    const ratio = after.size / before.size;
    this.pan(x - (x - before.x) * ratio - after.x, y - (y - before.y) * ratio - after.y);
  }

  /** Bring a cell to the middle, large enough to read. */
  focus(cell) {
    if (this.view.size < 20) this.zoom = 34 / this.fittedSize;
    this.row = Math.floor(cell / this.columns) + 0.5;
    this.column = (cell % this.columns) + 0.5;
    this.pan(0, 0);
  }

  /** Wheel and pinch zoom, and dragging pans. `onPoint` gets the event of a pointer over the canvas, or null. */
  listenTo(canvas, onPoint, signal) {
    const on = (type, listener) => canvas.addEventListener(type, listener, { signal, passive: false });
    const pressed = new Map();
    const pointOf = (event) => ({ x: event.offsetX, y: event.offsetY });
    on("wheel", (event) => {
      if (this.zoom === 1 && event.deltaY > 0 && !event.ctrlKey) return; // The page scrolls.
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      this.zoomBy(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), event.offsetX, event.offsetY);
    });
    on("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      pressed.set(event.pointerId, pointOf(event));
      onPoint(event);
    });
    on("pointermove", (event) => {
      const from = pressed.get(event.pointerId);
      if (!from) return onPoint(event);
      const to = pointOf(event);
      pressed.set(event.pointerId, to);
      const other = [...pressed.values()].find((point) => point !== to);
      const apart = (point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
      if (other) this.zoomBy(apart(to) / apart(from), other.x, other.y);
      else this.pan(to.x - from.x, to.y - from.y);
      if (this.zoom > 1) onPoint(null);
    });
    for (const type of ["pointerup", "pointercancel"]) on(type, (event) => pressed.delete(event.pointerId));
    on("pointerleave", (event) => event.pointerType === "mouse" && onPoint(null));
  }
}
