// What stands beside the grid: profiles, insets and the legend.

/** An element with its children. Strings become text, never markup. */
function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

function shape(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

function profileFigure({ heights, slopes, faults }, colours) {
  const [width, sky, floor] = [400, 12, 22];
  const base = heights.reduce((a, b) => Math.min(a, b)) - 1;
  const levels = heights.reduce((a, b) => Math.max(a, b)) - base;
  const across = Math.min(width / heights.length, 64);
  const unit = Math.min(Math.max(across * 0.6, 22), 200 / levels);
  const ground = sky + Math.max(levels * unit, 90);
  const x = (column) => (width - across * heights.length) / 2 + column * across;
  const y = (height) => ground - (height - base) * unit;
  const { wall, red, orange } = colours.hues;
  const text = (words, column, at, fill, size) =>
    shape("text", { x: x(column + 0.5), y: at, fill: css(fill), "font-size": size, "font-weight": 600, "text-anchor": "middle" }, words);
  const figure = shape("svg", { viewBox: `0 0 ${width} ${ground + floor}` });
  heights.forEach((height, column) => {
    const isFault = faults.includes(column);
    const fill = isFault ? red.tile : wall.ramp[7];
    const gap = across > 8 ? 1.5 : -0.3;
    const box = { x: x(column) + gap / 2, y: y(height), width: across - gap, height: ground - y(height) };
    figure.append(shape("rect", { ...box, fill: css(fill) }));
    if (across >= 14 && unit >= 12) {
      figure.append(text(String(height), column, ground - Math.min(unit / 2 - 4, 9), colours.inkOn(fill), Math.min(13, across * 0.6)));
    }
    if (isFault) figure.append(text("×", column, ground + 17, red.line, 18));
  });
  for (const [start, length, rising] of slopes) {
    const [low, high] = [y(heights[start]), y(heights[start] + 1)];
    const points = [x(start), low, x(start + length), low, x(rising ? start + length : start), high];
    figure.append(shape("polygon", { points, fill: css(orange.tile), stroke: css(orange.line), "stroke-linejoin": "round" }));
  }
  return figure;
}

function insetFigure({ rows }) {
  const line = (row) => element("tr", {}, ...row.map((text) => element("td", {}, text)));
  return element("table", {}, ...rows.map(line));
}

function asideFigures(marks, colours) {
  const figures = { profile: profileFigure, inset: insetFigure };
  return marks
    .filter((mark) => mark.kind in figures)
    .map((mark) => element("figure", {}, element("figcaption", {}, mark.meaning), figures[mark.kind](mark, colours)));
}

/** Each entry's sample is a grid of one or two cells, drawn by the board's own painter. */
function legendEntries(run, marks, anyWrong, colours) {
  const entry = (meaning, grid, draw) => {
    const canvas = element("canvas", {});
    const view = { size: 28, x: grid.length > 1 ? 0 : 14, y: 0, width: 56, height: 28 };
    draw(new Painter(canvas, colours, view, { rows: 1, columns: grid.length, grid, marks: [] }));
    return element("li", {}, canvas, meaning);
  };
  const samples = {
    regions: (painter, mark) => {
      const owners = mark.tone ? [0, 0] : [0, 1];
      owners.forEach((group, cell) => {
        const { ramp } = colours.hues[colours.regionTone(mark, group)];
        painter.fill(css(ramp[2]), painter.box(...painter.centreOf(cell), 28));
      });
      painter.outlines({ ...mark, owners });
    },
    arrows: (painter) => painter.write("→", 28, 14, 20, css(colours.ink), 54),
    links: (painter) => painter.links({ cells: [0, 1] }),
    route: (painter, mark) => painter.route({ ...mark, rows: [0, 0], columns: [-0.2, 1.6] }),
    labels: (painter, mark) => painter.write(mark.texts[0] ?? "", 28, 14, 12, css(colours.ink), 54, 500),
    actor: (painter, mark) => painter.actor({ ...mark, cell: [0, 0.5] }),
  };
  const entries = run.keys.map(([values, meaning]) => {
    // Long numbers are too small to read in the sample.
    const range = values.some((value) => String(value).length > 3) ? ` (${values.join(" – ")})` : "";
    return entry(meaning + range, values, (painter) => (range ? painter.tiles() : painter.paint()));
  });
  const meanings = new Map(marks.filter((mark) => mark.kind in samples).map((mark) => [mark.meaning, mark]));
  meanings.forEach((mark, meaning) => {
    entries.push(entry(meaning, [0, 0], (painter) => {
      if (mark.kind === "links") {
        for (const cell of [0, 1]) painter.fill(css(colours.hues.empty.ramp[2]), painter.box(...painter.centreOf(cell), 26));
      }
      samples[mark.kind](painter, mark);
    }));
  });
  if (anyWrong) entries.push(entry(run.words.differs, [0], (painter) => painter.blame(0)));
  return entries;
}
