// Drawing one grid with its marks. Details appear as cells grow large enough to hold them.

const MIN_SIZE = { tonedOutline: 2, outline: 4, link: 7, tile: 10, arrow: 10, value: 15, label: 30 };
const LABEL_CHARACTER = 6; // Pixels, at the smallest size that can be read.
const CACHED_VALUES = 8192;
const SIDES = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/** A canvas's context, cleared, and sharp at the screen's density. */
function clearedContext(canvas, width, height) {
  const density = window.devicePixelRatio || 1;
  const size = { width: Math.round(width * density), height: Math.round(height * density) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const context = canvas.getContext("2d");
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, width + 1, height + 1);
  return Object.assign(context, { textAlign: "center", textBaseline: "middle", lineCap: "round", lineJoin: "round" });
}

/** `panel` is {rows, columns, grid, marks, wrong, spots}; `view` is a viewport's. */
class Painter {
  constructor(canvas, colours, view, panel) {
    Object.assign(this, { colours, wrong: [], spots: [] }, view, panel);
    this.context = clearedContext(canvas, view.width, view.height);
    this.family = getComputedStyle(colours.root).fontFamily;
    this.top = Math.max(0, Math.floor(-this.y / this.size));
    this.left = Math.max(0, Math.floor(-this.x / this.size));
    this.bottom = Math.min(this.rows, Math.ceil((this.height - this.y) / this.size));
    this.right = Math.min(this.columns, Math.ceil((this.width - this.x) / this.size));
  }

  paint() {
    const { size } = this;
    if (this.left >= this.right || this.top >= this.bottom) return; // The window has no room for it.
    if (size >= MIN_SIZE.tile) this.tiles();
    else this.pixels();
    for (const mark of this.marksOf("regions")) {
      if (size >= (mark.tone ? MIN_SIZE.tonedOutline : MIN_SIZE.outline)) this.outlines(mark);
    }
    if (size >= MIN_SIZE.link) this.marksOf("links").forEach((mark) => this.links(mark));
    this.marksOf("route").forEach((mark) => this.route(mark));
    if (size >= MIN_SIZE.value) this.values();
    if (size >= MIN_SIZE.arrow) this.marksOf("arrows").forEach((mark) => this.arrows(mark));
    this.marksOf("actor").forEach((mark) => this.actor(mark));
    this.wrong.forEach((cell) => this.flagWrong(cell));
    if (size < MIN_SIZE.tile) this.spots.forEach((spot) => this.circle(spot));
  }

  marksOf(kind) {
    return this.marks.filter((mark) => mark.kind === kind);
  }

  centre(row, column) {
    return [this.x + (column + 0.5) * this.size, this.y + (row + 0.5) * this.size];
  }

  centreOf(cell) {
    return this.centre(Math.floor(cell / this.columns), cell % this.columns);
  }

  eachCell(visit) {
    for (let row = this.top; row < this.bottom; row++) {
      for (let column = this.left; column < this.right; column++) {
        visit(row * this.columns + column, row, column);
      }
    }
  }

  stroke(colour, width, path) {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width }).stroke(path);
  }

  fill(colour, path) {
    Object.assign(this.context, { fillStyle: colour }).fill(path);
  }

  write(text, x, y, height, colour, room = this.size * 0.86, weight = 600) {
    // Whole sizes only: a browser looks each new size up among all of the font's fallbacks.
    const font = `${weight} ${Math.round(Math.min(height, (room * 1.5) / text.length))}px ${this.family}`;
    if (font !== this.font) this.context.font = this.font = font;
    Object.assign(this.context, { fillStyle: colour }).fillText(text, x, y + height * 0.05);
  }

  box(x, y, side) {
    const path = new Path2D();
    path.roundRect(x - side / 2, y - side / 2, side, side, Math.min(side * 0.12, 7));
    return path;
  }

  tiles() {
    const regions = this.marksOf("regions");
    const side = this.size - Math.min(3, Math.max(1, this.size * 0.04));
    this.eachCell((cell, row, column) => {
      const colour = this.colours.fill(this.grid[cell], regions, cell);
      this.fill(css(colour), this.box(...this.centre(row, column), side));
    });
  }

  /** One pixel a cell, stretched. There may be a million, so each colour is worked out once. */
  pixels() {
    const { grid, colours, size, context, top, bottom, left, right, columns } = this;
    const [width, height] = [right - left, bottom - top];
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    const regions = this.marksOf("regions");
    const groupGrid = regions.map((mark) => mark.groupGrid);
    const tones = colours.run.regionTones.length;
    const cache = []; // By the regions' tones, then by the value.
    for (let row = top, at = 0; row < bottom; row++) {
      for (let cell = row * columns + left; cell < row * columns + right; cell++) {
        let tonesKey = 0;
        for (let mark = 0; mark < groupGrid.length; mark++) {
          tonesKey = tonesKey * (tones + 1) + (groupGrid[mark][cell] % tones) + 1;
        }
        const table = (cache[tonesKey] ??= new Uint32Array(CACHED_VALUES));
        const slot = (grid[cell] | 0) + 1;
        const isCached = slot === grid[cell] + 1 && slot >= 0 && slot < CACHED_VALUES;
        let rgba = isCached ? table[slot] : 0;
        if (!rgba) {
          const [red, green, blue] = colours.fill(grid[cell], regions, cell);
          rgba = 0xff000000 | (blue << 16) | (green << 8) | red;
          if (isCached) table[slot] = rgba;
        }
        pixels[at++] = rgba;
      }
    }
    const bitmap = html("canvas", { width, height });
    bitmap.getContext("2d").putImageData(image, 0, 0);
    context.imageSmoothingEnabled = size < 2;
    context.drawImage(bitmap, this.x + this.left * size, this.y + this.top * size, width * size, height * size);
  }

  /** Each line lies just inside its region, so that those of two neighbours both show. */
  outlines(mark) {
    const { rows, columns, size } = this;
    const width = Math.min(3, Math.max(1, size * 0.06));
    const inset = width / 2 + (size >= MIN_SIZE.tile ? 0.4 : 0);
    const paths = new Map();
    this.eachCell((cell, row, column) => {
      const group = mark.groupGrid[cell];
      if (group < 0) return;
      const joins = (down, right) => {
        const [r, c] = [row + down, column + right];
        return r >= 0 && r < rows && c >= 0 && c < columns && mark.groupGrid[r * columns + c] === group;
      };
      const tone = this.colours.regionTone(mark, group);
      const path = paths.get(tone) ?? paths.set(tone, new Path2D()).get(tone);
      const [x, y] = this.centre(row, column);
      const out = size / 2 - inset;
      for (const [down, right] of SIDES) {
        if (joins(down, right)) continue;
        const end = (sign) => {
          const [dy, dx] = [right * sign, down * sign];
          const reach = joins(dy, dx) ? size / 2 + (joins(dy + down, dx + right) ? inset : 0) : out;
          return [x + right * out + dx * reach, y + down * out + dy * reach];
        };
        path.moveTo(...end(-1));
        path.lineTo(...end(1));
      }
    });
    paths.forEach((path, tone) => this.stroke(css(this.colours.hues[tone].line), width, path));
  }

  links({ cells }) {
    const path = new Path2D();
    for (let at = 0; at < cells.length; at += 2) {
      const [[x, y], [toX, toY]] = [this.centreOf(cells[at]), this.centreOf(cells[at + 1])];
      path.moveTo(x + (toX - x) * 0.42, y + (toY - y) * 0.42);
      path.lineTo(x + (toX - x) * 0.58, y + (toY - y) * 0.58);
    }
    this.stroke(css(this.colours.ink, 0.8), Math.max(1.5, this.size * 0.075), path);
  }

  arrowhead(x, y, angle, length, path = new Path2D()) {
    path.moveTo(x, y);
    for (const turn of [-0.55, 0.55]) {
      path.lineTo(x - Math.cos(angle + turn) * length, y - Math.sin(angle + turn) * length);
    }
    path.closePath();
    return path;
  }

  arrows({ byCell }) {
    const { size } = this;
    const [shafts, heads] = [new Path2D(), new Path2D()];
    // Without a value to keep clear of, an arrow has the middle of its cell.
    const [from, to, length] = size >= MIN_SIZE.value ? [0.38, 0.64, 0.15] : [-0.25, 0.35, 0.35];
    this.eachCell((cell, row, column) => {
      const direction = byCell.get(cell);
      if (direction === undefined) return;
      const [down, right] = [Math.floor(direction / 3) - 1, (direction % 3) - 1];
      const along = (share) => this.centre(row + down * share, column + right * share);
      shafts.moveTo(...along(from));
      shafts.lineTo(...along(to - 0.08));
      this.arrowhead(...along(to), Math.atan2(down, right), Math.max(5, size * length), heads);
    });
    this.stroke(css(this.colours.ink), Math.max(1, size * 0.03), shafts);
    this.fill(css(this.colours.ink), heads);
  }

  route({ rows, columns, tone }) {
    if (rows.length < 2) return;
    const points = Array.from(rows, (row, at) => this.centre(row, columns[at]));
    const [[x, y], [toX, toY]] = points.slice(-2);
    const angle = Math.atan2(toY - y, toX - x);
    const short = (by) => [toX - Math.cos(angle) * by, toY - Math.sin(angle) * by];
    const length = Math.max(6, this.size * 0.26);
    points[points.length - 1] = short(this.size * 0.36 + length * 0.8);
    const path = new Path2D();
    for (const point of points) path.lineTo(...point);
    const { line } = this.colours.hues[tone];
    this.stroke(css(line, 0.6), Math.max(1, this.size * 0.08), path);
    this.fill(css(line), this.arrowhead(...short(this.size * 0.36), angle, length));
  }

  values() {
    const { size, colours } = this;
    const regions = this.marksOf("regions");
    const labels = size >= MIN_SIZE.label ? this.marksOf("labels") : [];
    const labelHeight = Math.max(size * 0.18, 9.5);
    const hasRoute = this.marksOf("route").length > 0;
    this.eachCell((cell, row, column) => {
      const value = this.grid[cell];
      const [x, y] = this.centre(row, column);
      const fill = colours.fill(value, regions, cell);
      const ink = colours.inkOn(fill);
      const whole = labels.flatMap((mark) => mark.byCell.get(cell) ?? []).join(" ");
      const label = size >= (whole.length + 1) * LABEL_CHARACTER ? whole : "";
      const isBlank = value === 0 && colours.tiles.has(0);
      const height = Math.max(size * 0.34, Math.min(size * 0.56, 13));
      const lower = label ? size * 0.07 : 0;
      if (hasRoute) this.clearFor(colours.valueText(value), x, y + lower, height, fill);
      if (hasRoute && label) this.clearFor(label, x, y - size * 0.24, labelHeight, fill);
      this.write(colours.valueText(value), x, y + lower, height, css(ink, isBlank ? 0.45 : 1), size * (size < MIN_SIZE.label ? 0.86 : 0.64), isBlank ? 400 : 600);
      if (label) this.write(label, x, y - size * 0.24, labelHeight, css(ink, 0.85), size * 0.9, 500);
    });
  }

  /** Makes a route stop short of what is about to be written. */
  clearFor(text, x, y, height, fill) {
    const width = Math.min((text.length + 1) * height * 0.62, this.size * 0.8);
    Object.assign(this.context, { fillStyle: css(fill) }).fillRect(x - width / 2, y - height * 0.62, width, height * 1.24);
  }

  actor({ cell, symbol, tone, heading }) {
    const { size, colours } = this;
    const [x, y] = this.centre(...cell);
    const radius = Math.max(5, size * 0.33);
    const { line } = colours.hues[tone];
    const path = new Path2D();
    path.arc(x, y, radius, 0, 2 * Math.PI);
    const shapes = [path];
    if (heading) {
      const [down, right] = heading;
      const reach = (radius * 1.55) / Math.hypot(down, right);
      shapes.push(this.arrowhead(x + right * reach, y + down * reach, Math.atan2(down, right), radius * 1.1));
    }
    for (const shape of shapes) this.stroke(css(colours.background), Math.max(2, size * 0.05), shape);
    for (const shape of shapes) this.fill(css(line), shape);
    if (size >= MIN_SIZE.value) this.write(symbol, x, y, radius * 1.1, css(colours.inkOn(line)), radius * 1.5, 700);
    const index = cell[0] * this.columns + cell[1];
    const under = this.grid[index];
    if (size >= MIN_SIZE.label && under && !colours.tiles.has(under)) {
      const ink = colours.inkOn(colours.fill(under, this.marksOf("regions"), index));
      this.write(String(under), x + size * 0.35, y + size * 0.36, size * 0.2, css(ink), size * 0.3);
    }
  }

  /** A frame and a crossed badge, so that a wrong cell does not depend on seeing red. */
  flagWrong(cell) {
    const { size, colours } = this;
    const [x, y] = this.centreOf(cell);
    if (x < -size || y < -size || x > this.width + size || y > this.height + size) return;
    const red = css(colours.hues.red.line);
    const width = Math.max(1.5, size * 0.06);
    this.stroke(red, width, this.box(x, y, Math.max(size - width, this.wrong.length < 200 ? 7 : 1)));
    if (size < MIN_SIZE.value) return;
    const radius = Math.max(4, size * 0.13);
    const [atX, atY] = [x + size / 2 - radius, y - size / 2 + radius];
    const [badge, cross] = [new Path2D(), new Path2D()];
    badge.arc(atX, atY, radius, 0, 2 * Math.PI);
    for (const sign of [-0.4, 0.4]) {
      cross.moveTo(atX - radius * 0.4, atY - radius * sign);
      cross.lineTo(atX + radius * 0.4, atY + radius * sign);
    }
    this.fill(red, badge);
    this.stroke(css(colours.background), radius * 0.25, cross);
  }

  circle([row, column, side, tone]) {
    const path = new Path2D();
    path.arc(...this.centre(row, column), side * this.size * 0.71 + 8, 0, 2 * Math.PI);
    this.stroke(css(this.colours.background), 4.5, path);
    this.stroke(css(this.colours.hues[tone].line), 2, path);
  }

  ring(cell, colour, dashes = []) {
    this.context.setLineDash(dashes);
    this.stroke(css(colour), 2, this.box(...this.centreOf(cell), Math.max(this.size - 2, 7)));
    this.context.setLineDash([]);
  }

  /** Row and column numbers, from 1. They stay at the edges when the grid is panned past them. */
  axes() {
    const { size, context } = this;
    const every = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((n) => n * size >= 30) ?? Math.ceil(90 / size);
    const faint = css(this.colours.faint);
    if (this.top || this.y < AXIS - 10) context.clearRect(0, 0, this.width, AXIS - 6);
    if (this.left || this.x < AXIS - 6) context.clearRect(0, 0, AXIS - 2, this.height);
    const number = (n, x, y) => this.write(String(n + 1), x, y, 10.5, faint, AXIS, 400);
    for (let column = this.left; column < this.right; column++) {
      const [x] = this.centre(0, column);
      if ((column + 1) % every === 0 && x > AXIS) number(column, x, Math.max(this.y - 10, 10));
    }
    for (let row = this.top; row < this.bottom; row++) {
      const [, y] = this.centre(row, 0);
      if ((row + 1) % every === 0 && y > AXIS - 4) number(row, Math.max(this.x - 13, 11), y);
    }
  }
}
