// The tooltip that follows the pointer: a cell's value, its marks and its history.

const HISTORY_ENTRIES = 8;

const filled = (phrase, values) => phrase.replace(/{(\w+)}/g, (_, name) => values[name]);

class Tooltip {
  constructor(box, run, colours, tracks) {
    Object.assign(this, { box, run, colours, tracks, cell: null });
  }

  /** `board` is 1 for the learner's. `x` and `y` are in the window. */
  pointAt(cell, board, x, y) {
    if (cell !== null && cell !== this.cell) this.histories = this.tracks.map((track) => track.history(cell));
    Object.assign(this, { cell, board, x, y });
  }

  show(position, marks) {
    const { run, cell, box, colours } = this;
    box.hidden = cell === null;
    if (cell === null) return;
    const { words, columns } = run;
    const place = filled(words.place, { row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 });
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
    box.style.left = `${within(this.x, box.offsetWidth, document.documentElement.clientWidth) - origin.left}px`;
    box.style.top = `${within(this.y, box.offsetHeight, innerHeight) - origin.top}px`;
  }

  /** The history on the board that is pointed at, and what it cannot show. */
  history(position) {
    const { run, board, histories } = this;
    const { words, frames } = run;
    const changes = histories[board];
    const [first, last] = [frames[0].step, frames.at(-1).step];
    const limits = [
      (first > 0 || !run.reachesEnd) && filled(words.only_steps, { first, last }),
      frames.length <= last - first && words.steps_left_out,
      !this.tracks[board].frames.every(Boolean) && words.grids_missing,
    ].filter(Boolean);
    // The learner's run may go on after the right one has ended.
    const unchanged = limits.length || board ? words.unchanged_here : words.unchanged;
    const owner = histories.length > 1 ? `${board ? words.your_run : words.right_run} · ` : "";
    return [
      html("h3", {}, owner + (changes.length > 1 ? words.history : unchanged)),
      ...(histories.some((each) => each.length > 1) ? [this.chart(position)] : []),
      ...(changes.length > 1 ? [html("div", { className: "history" }, ...this.entries(changes, position))] : []),
      ...limits.map((limit) => html("p", {}, limit)),
    ];
  }

  /** The changes around `position`, and how many more there are on either side. */
  entries(changes, position) {
    const { words, frames } = this.run;
    const now = changes.findLastIndex((change) => change.position <= position);
    const earlier = Math.max(0, Math.min(now - HISTORY_ENTRIES / 2, changes.length - HISTORY_ENTRIES));
    const later = changes.length - earlier - HISTORY_ENTRIES;
    const entries = changes.slice(earlier, earlier + HISTORY_ENTRIES).map((change) => {
      const { step } = frames[change.position];
      // After steps that are not shown, the change may have come in any of them.
      const from = change.previous === null ? step : frames[change.previous].step + 1;
      const text = `${from < step ? `${from}–` : ""}${step}: ${this.colours.valueText(change.value)}`;
      return html(change === changes[now] ? "b" : "span", {}, text);
    });
    const more = (phrase, count) => (count > 0 ? [html("i", {}, filled(phrase, { count }))] : []);
    return [...more(words.earlier, earlier), ...entries, ...more(words.later, later)];
  }

  /** The right run's values as a solid step line, and the learner's as a dashed one. */
  chart(position) {
    const [width, height] = [200, 36];
    const values = this.histories.flat().map(({ value }) => value);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const x = (at) => (at / this.run.frames.length) * width;
    const y = (value) => height - ((value - low) / (high - low || 1)) * height;
    const { hues, faint } = this.colours;
    const lines = this.histories.map((changes, isYours) => {
      const moves = changes.map(({ position: at, value }, index) => (index ? `H${x(at)}V${y(value)}` : `M${x(at)} ${y(value)}`));
      const end = x(this.tracks[isYours].frames.findLastIndex(Boolean) + 1);
      const stroke = css(isYours ? hues.red.line : hues.blue.line);
      return svg("path", { d: `${moves.join("")}H${end}`, fill: "none", stroke, "stroke-width": 2, "stroke-dasharray": isYours ? "4 3" : "none" });
    });
    const cursor = svg("path", { d: `M${x(position + 0.5)} 0V${height}`, stroke: css(faint) });
    return svg("svg", { viewBox: `0 0 ${width} ${height}` }, cursor, ...lines);
  }
}
