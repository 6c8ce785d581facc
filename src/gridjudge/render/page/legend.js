// The legend. Each entry's sample is a grid of one or two cells, drawn by the board's own painter.

function legendEntries(run, marks, anyWrong, colours) {
  const entry = (meaning, grid, draw) => {
    const canvas = html("canvas", {});
    const view = { size: 28, x: grid.length > 1 ? 0 : 14, y: 0, width: 56, height: 28 };
    draw(new Painter(canvas, colours, view, { rows: 1, columns: grid.length, grid, marks: [] }));
    return html("li", {}, canvas, meaning);
  };
  const samples = {
    regions: (painter, mark) => {
      const groupGrid = mark.tone ? [0, 0] : [0, 1];
      groupGrid.forEach((group, cell) => {
        const { ramp } = colours.hues[colours.regionTone(mark, group)];
        painter.fill(css(ramp[2]), painter.box(...painter.centreOf(cell), 28));
      });
      painter.outlines({ ...mark, groupGrid });
    },
    arrows: (painter) => painter.write("→", 28, 14, 20, css(colours.ink), 54),
    links: (painter) => {
      for (const cell of [0, 1]) painter.fill(css(colours.hues.empty.ramp[2]), painter.box(...painter.centreOf(cell), 26));
      painter.links({ cells: [0, 1] });
    },
    route: (painter, mark) => painter.route({ ...mark, rows: [0, 0], columns: [-0.2, 1.6] }),
    labels: (painter, mark) => painter.write(mark.texts[0] ?? "", 28, 14, 12, css(colours.ink), 54, 500),
    actor: (painter, mark) => painter.actor({ ...mark, cell: [0, 0.5] }),
  };
  const entries = run.samples.map(([values, meaning]) => {
    // Long numbers are too small to read in the sample.
    const range = values.some((value) => String(value).length > 3) ? ` (${values.join(" – ")})` : "";
    return entry(meaning + range, values, (painter) => (range ? painter.tiles() : painter.paint()));
  });
  const meanings = new Map(marks.filter((mark) => mark.kind in samples).map((mark) => [mark.meaning, mark]));
  meanings.forEach((mark, meaning) => entries.push(entry(meaning, [0, 0], (painter) => samples[mark.kind](painter, mark))));
  if (anyWrong) entries.push(entry(run.words.differs, [0], (painter) => painter.flagWrong(0)));
  return entries;
}
