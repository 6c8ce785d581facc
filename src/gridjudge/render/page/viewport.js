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
    return this.sizeToFit(this.width, this.height);
  }

  sizeToFit(width, height) {
    return Math.max(0.01, Math.min((width - AXIS - 14) / this.columns, (height - AXIS - 4) / this.rows, MAX_FITTED_CELL));
  }

  /** A cell's size, and where the grid's top left corner is. */
  get view() {
    const size = this.fittedSize * this.zoom;
    const x = this.middle.x - this.column * size;
    const y = this.middle.y - this.row * size;
    return { size, x, y, width: this.width, height: this.height };
  }

  /** The place on a board that `row` and `column` are drawn at. */
  get middle() {
    return { x: (this.width + AXIS - 4) / 2, y: (this.height + AXIS - 4) / 2 };
  }

  /** The point of the grid at a place on a board, in rows and columns with their fractions. */
  pointAt({ x, y }) {
    const { view } = this;
    return { row: (y - view.y) / view.size, column: (x - view.x) / view.size };
  }

  cellAt(place) {
    const { row, column } = this.pointAt(place);
    const inside = row >= 0 && row < this.rows && column >= 0 && column < this.columns;
    return inside ? Math.floor(row) * this.columns + Math.floor(column) : null;
  }

  centreOf(cell) {
    return { row: Math.floor(cell / this.columns) + 0.5, column: (cell % this.columns) + 0.5 };
  }

  placeOf(cell) {
    const [{ x, y, size }, { row, column }] = [this.view, this.centreOf(cell)];
    return { x: x + column * size, y: y + row * size };
  }

  resize(width, height) {
    Object.assign(this, { width, height });
    this.onMove();
  }

  /**
   * Bring a point of the grid to a place on the board, at this zoom. The grid always covers the
   * room that it has when fitted: zooming in keeps to that of itself, so its point never drifts.
   */
  put({ row, column }, { x, y }, zoom = this.zoom) {
    this.zoom = Math.max(1, Math.min(zoom, MAX_CELL / this.fittedSize));
    const { middle, view } = this;
    this.row = this.within(row - (y - middle.y) / view.size, this.rows);
    this.column = this.within(column - (x - middle.x) / view.size, this.columns);
    this.onMove();
  }

  within(centre, cells) {
    const half = cells / this.zoom / 2;
    return Math.min(Math.max(centre, half), cells - half);
  }

  canPan(down) {
    return this.within(this.row - Math.sign(down), this.rows) !== this.row;
  }

  zoomBy(factor, place = this.middle) {
    this.put(this.pointAt(place), place, this.zoom * factor);
  }

  /** Bring a cell to the middle, large enough to read. */
  focus(cell) {
    // On a small board, its neighbours should stay in view too.
    const readable = Math.max(MIN_SIZE.value + 1, Math.min(34, this.width / 7, this.height / 7));
    this.put(this.centreOf(cell), this.middle, this.view.size < MIN_SIZE.value ? readable / this.fittedSize : this.zoom);
  }
}
