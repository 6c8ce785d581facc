// The figures beside the grid: profiles and insets.

function profileFigure({ heights, slopes, faults }, colours) {
  const [width, topMargin, bottomMargin] = [400, 12, 22];
  const base = heights.reduce((a, b) => Math.min(a, b)) - 1;
  const levels = heights.reduce((a, b) => Math.max(a, b)) - base;
  const across = Math.min(width / heights.length, 64);
  const unit = Math.min(Math.max(across * 0.6, 22), 200 / levels);
  const ground = topMargin + Math.max(levels * unit, 90);
  const x = (column) => (width - across * heights.length) / 2 + column * across;
  const y = (height) => ground - (height - base) * unit;
  const { wall, red, orange } = colours.hues;
  const text = (words, column, at, fill, size) =>
    svg("text", { x: x(column + 0.5), y: at, fill: css(fill), "font-size": size, "font-weight": 600, "text-anchor": "middle" }, words);
  const figure = svg("svg", { viewBox: `0 0 ${width} ${ground + bottomMargin}` });
  heights.forEach((height, column) => {
    const isFault = faults.includes(column);
    const fill = isFault ? red.tile : wall.ramp[7];
    const gap = across > 8 ? 1.5 : -0.3;
    const box = { x: x(column) + gap / 2, y: y(height), width: across - gap, height: ground - y(height) };
    figure.append(svg("rect", { ...box, fill: css(fill) }));
    if (across >= 14 && unit >= 12) {
      figure.append(text(String(height), column, ground - Math.min(unit / 2 - 4, 9), colours.inkOn(fill), Math.min(13, across * 0.6)));
    }
    if (isFault) figure.append(text("×", column, ground + 17, red.line, 18));
  });
  for (const [start, length, rising] of slopes) {
    const [low, high] = [y(heights[start]), y(heights[start] + 1)];
    const points = [x(start), low, x(start + length), low, x(rising ? start + length : start), high];
    figure.append(svg("polygon", { points, fill: css(orange.tile), stroke: css(orange.line), "stroke-linejoin": "round" }));
  }
  return figure;
}

// An inset with more columns than this gets smaller cells, and a row of its own if need be.
const ROOMY_COLUMNS = 8;

function insetFigure({ rows }) {
  const line = (row) => html("tr", {}, ...row.map((text) => html("td", {}, text)));
  return html("table", { className: rows.some((row) => row.length > ROOMY_COLUMNS) ? "long" : "" }, ...rows.map(line));
}

function sideFigures(marks, colours) {
  const figures = { profile: profileFigure, inset: insetFigure };
  return marks
    .filter((mark) => mark.kind in figures)
    .map((mark) => html("figure", {}, html("figcaption", {}, mark.meaning), figures[mark.kind](mark, colours)));
}
