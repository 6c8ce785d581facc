// The tooltip that follows the pointer: a cell's value, its marks and its history.

const HISTORY_ENTRIES = 8;

class Tooltip {
  constructor(box, run, colours, tracks) {
    Object.assign(this, { box, run, colours, tracks, cell: null });
  }

  pointAt(cell, event) {
    if (cell !== null && cell !== this.cell) this.histories = this.tracks.map((track) => track.history(cell));
    Object.assign(this, { cell, x: event?.clientX, y: event?.clientY });
  }

  show(position, marks) {
    const { run, cell, box, colours } = this;
    box.hidden = cell === null;
    if (cell === null) return;
    const { words, columns } = run;
    const place = words.place.replace("{row}", Math.floor(cell / columns) + 1).replace("{column}", (cell % columns) + 1);
    const fact = (name, value) => html("div", { className: "fact" }, name, html("b", {}, value));
    const [right, yours] = this.tracks;
    const value = right.grid[cell];
    const facts = [fact(colours.tiles.get(value)?.meaning ?? run.quantity, colours.valueText(value))];
    if (yours?.frames[position]) facts.push(fact(words.actual, colours.valueText(yours.grid[cell])));
    for (const mark of marks) {
      if (mark.kind === "labels" && mark.byCell.has(cell)) facts.push(fact(mark.meaning, mark.byCell.get(cell)));
    }
    box.replaceChildren(html("h3", {}, place), ...facts, ...this.history(position));
    const within = (at, size, room) => Math.max(4, at + 18 + size < room ? at + 18 : at - 18 - size);
    const origin = box.closest(".player").getBoundingClientRect();
    box.style.left = `${within(this.x, box.offsetWidth, innerWidth) - origin.left}px`;
    box.style.top = `${within(this.y, box.offsetHeight, innerHeight) - origin.top}px`;
  }

  history(position) {
    const { run, colours, histories } = this;
    if (histories.every((changes) => changes.length < 2)) return [html("h3", {}, run.words.unchanged)];
    const [changes] = histories;
    const now = changes.findLastIndex(([at]) => at <= position);
    const first = Math.max(0, Math.min(now - HISTORY_ENTRIES / 2, changes.length - HISTORY_ENTRIES));
    const entries = changes.slice(first, first + HISTORY_ENTRIES).map(([at, value], index) =>
      html(first + index === now ? "b" : "span", {}, `${run.frames[at].step}: ${colours.valueText(value)}`));
    return [html("h3", {}, run.words.history), this.chart(position), html("div", { className: "history" }, ...entries)];
  }

  /** The right run's values as a solid step line, and the learner's as a dashed one. */
  chart(position) {
    const [width, height] = [200, 36];
    const values = this.histories.flat().map(([, value]) => value);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const x = (at) => (at / this.run.frames.length) * width;
    const y = (value) => height - ((value - low) / (high - low || 1)) * height;
    const { hues, faint } = this.colours;
    const lines = this.histories.map((changes, isYours) => {
      const moves = changes.map(([at, value], index) => (index ? `H${x(at)}V${y(value)}` : `M${x(at)} ${y(value)}`));
      const end = x(this.tracks[isYours].frames.findLastIndex(Boolean) + 1);
      const stroke = css(isYours ? hues.red.line : hues.blue.line);
      return svg("path", { d: `${moves.join("")}H${end}`, fill: "none", stroke, "stroke-width": 2, "stroke-dasharray": isYours ? "4 3" : "none" });
    });
    const cursor = svg("path", { d: `M${x(position + 0.5)} 0V${height}`, stroke: css(faint) });
    return svg("svg", { viewBox: `0 0 ${width} ${height}` }, cursor, ...lines);
  }
}
