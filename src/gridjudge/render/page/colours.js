// How a cell looks in the current theme. Colours are [red, green, blue].

const css = ([red, green, blue], alpha = 1) => `rgb(${red} ${green} ${blue} / ${alpha})`;
const mix = (from, to, share) => from.map((part, at) => Math.round(part + (to[at] - part) * share));

class Colours {
  constructor(run, root) {
    Object.assign(this, { run, root });
    this.tiles = new Map(run.tiles.map(([value, tone, symbol, meaning]) => [value, { tone, symbol, meaning }]));
  }

  use(name) {
    this.name = name;
    Object.assign(this, this.run.themes[name]);
    this.root.dataset.theme = name;
    for (const part of ["background", "ink", "faint"]) this.root.style.setProperty(`--${part}`, css(this[part]));
  }

  valueText(value) {
    return this.tiles.get(value)?.symbol ?? String(value);
  }

  regionTone(mark, group) {
    return mark.tone ?? this.run.regionTones[group % this.run.regionTones.length];
  }

  /** The fill of a cell that holds `value`, under those of the `regions` that cover `cell`. */
  fill(value, regions = [], cell = 0) {
    const { thresholds, tone, tint, lightTint } = this.run;
    const tile = this.tiles.get(value);
    let level = 0;
    while (value >= thresholds[level]) level++;
    let fill = tile ? this.hues[tile.tone].tile : this.hues[tone].ramp[level];
    for (const mark of regions) {
      if (mark.groupGrid[cell] < 0) continue;
      const hue = this.hues[this.regionTone(mark, mark.groupGrid[cell])];
      fill = tile ? mix(fill, hue.ramp.at(-1), mark.tone ? tint : lightTint) : hue.ramp[level];
    }
    return fill;
  }

  inkOn([red, green, blue]) {
    return 0.299 * red + 0.587 * green + 0.114 * blue > 135 ? this.run.themes.light.ink : [255, 255, 255];
  }
}
