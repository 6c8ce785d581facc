// The recorded run: unpacking it, and the grid of any frame. data.py describes the format.

async function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const whole = new Uint8Array(await new Response(stream).arrayBuffer());
  const end = whole.indexOf(10);
  const { buffer } = whole.slice(end + 1);
  const kinds = { 1: Int8Array, 2: Int16Array, 4: Int32Array };
  return JSON.parse(new TextDecoder().decode(whole.subarray(0, end)), (_, value) => {
    if (!value?.binary) return value;
    const [size, offset, length] = value.binary;
    return new kinds[size](buffer, offset, length);
  });
}

function fromGaps(gaps) {
  const sums = new Int32Array(gaps);
  for (let at = 1; at < sums.length; at++) sums[at] += sums[at - 1];
  return sums;
}

/** A grid that moves between frames by applying their changes, or undoing them. */
class Track {
  constructor(start, frames) {
    this.start = start;
    this.grid = new Float64Array(start);
    this.applied = 0;
    this.frames = frames.map(
      (frame) => frame && { cells: fromGaps(frame[0]), values: frame[1], wrong: fromGaps(frame[2] ?? []), spots: frame[3] },
    );
  }

  seek(position) {
    const { grid, frames } = this;
    while (this.applied <= position) {
      const frame = frames[this.applied++];
      if (!frame) continue;
      frame.before ??= new Float64Array(frame.cells).map((cell) => grid[cell]);
      frame.cells.forEach((cell, at) => (grid[cell] = frame.values[at]));
    }
    while (this.applied > position + 1) {
      const frame = frames[--this.applied];
      frame?.cells.forEach((cell, at) => (grid[cell] = frame.before[at]));
    }
  }

  /** A cell's first value and each change: the frame that shows it, and the last before that with a grid. */
  history(cell) {
    const changes = [];
    let [value, previous] = [this.start[cell], null];
    this.frames.forEach((frame, position) => {
      if (!frame) return;
      const at = frame.cells.indexOf(cell);
      if (at >= 0) value = frame.values[at];
      if (value !== changes.at(-1)?.value) changes.push({ position, previous, value });
      previous = position;
    });
    return changes;
  }
}

/** Marks are unpacked when they are first shown, and only those of the latest frame stay unpacked. */
class Marks {
  constructor(packed, cellCount) {
    this.packed = packed;
    this.cellCount = cellCount;
    this.latest = new Map();
  }

  of(frame) {
    const pairs = frame.marks.map((n) => [n, this.latest.get(n) ?? this.unpack(this.packed[n])]);
    this.latest = new Map(pairs);
    return [...this.latest.values()];
  }

  unpack(mark) {
    if (mark.kind === "regions") {
      const [gaps, lengths, groups] = mark.runs;
      const groupGrid = new Int32Array(this.cellCount).fill(-1);
      fromGaps(gaps).forEach((first, at) => groupGrid.fill(groups[at], first, first + lengths[at]));
      return { ...mark, groupGrid };
    }
    if (mark.kind === "route") {
      return { ...mark, rows: fromGaps(mark.rows), columns: fromGaps(mark.columns) };
    }
    if (!mark.cells) return mark;
    const cells = fromGaps(mark.cells);
    const contents = mark.texts ?? mark.directions;
    const byCell = new Map();
    if (contents) cells.forEach((cell, at) => byCell.set(cell, contents[at]));
    return { ...mark, cells, byCell };
  }
}
