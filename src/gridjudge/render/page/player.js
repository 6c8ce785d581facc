// The controls, and the state that they change.

// These scroll a page or press a button, so the player takes them only on a board or the slider.
const PAGE_KEYS = [" ", "Home", "End", "PageUp", "PageDown"];
const CURSOR_MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
// Classes of the scene: whether the boards are one above the other, and the figures below them.
const ARRANGEMENTS = [[], ["stacked"], ["figures-below"], ["stacked", "figures-below"]];

/**
 * Fills `element` with a player, in a shadow tree that keeps its ids and styles apart from the page's.
 * The second argument is a `PlayerParts`; without `markup`, the element must already hold it.
 * Keys work while the focus is in `keyTarget`, by default the player. `onTheme` is called with "light" or "dark".
 * With `pageTheme`, which returns one of those, it is a part of a page: it leaves out its title and the input,
 * takes its height from `--viewer-height`, and follows that theme whenever the window gets a "themechange" event.
 * Returns `ready`, a promise that the run is unpacked, and `remove`, which may be called at any time.
 */
function mountPlayer(element, { markup, style, data }, { keyTarget, onTheme, pageTheme } = {}) {
  if (markup) element.innerHTML = markup;
  const root = element.querySelector(".player");
  root.classList.toggle("embedded", Boolean(pageTheme));
  const host = html("div", {});
  host.attachShadow({ mode: "open" }).append(html("style", {}, style), root);
  element.replaceChildren(host);
  const removal = new AbortController();
  const { signal } = removal;
  signal.addEventListener("abort", () => host.remove());
  const ready = unpack(data).then((run) => {
    if (!signal.aborted) new Player(root, run, { signal, keyTarget: keyTarget ?? root, onTheme, pageTheme });
  });
  return { ready, remove: () => removal.abort() };
}

/** Every listener, observer and animation frame of a player ends when its `signal` is aborted. */
class Player {
  constructor(root, run, options) {
    Object.assign(this, { root, run, position: 0, playing: null, arrangedFigures: Infinity }, options);
    this.last = run.frames.length - 1;
    this.colours = new Colours(run, root);
    this.marks = new Marks(run.marks, run.start.length);
    this.tracks = [run.right, run.yours].filter(Boolean).map((frames) => new Track(run.start, frames));
    this.canvases = [...root.querySelectorAll(".pane canvas")].slice(0, this.tracks.length);
    this.viewport = new Viewport(run.rows, run.columns, () => this.redraw());
    this.tooltip = new Tooltip(this.part("tooltip"), run, this.colours, this.tracks);
    this.arrange();
    this.listen();
    this.goToDifference();
  }

  part(id) {
    return this.root.querySelector(`#${id}`);
  }

  on(target, type, listener) {
    target.addEventListener(type, listener, { signal: this.signal, capture: true });
  }

  arrange() {
    const { run } = this;
    const kinds = new Set(run.marks.map((mark) => mark.kind));
    this.part("figures").hidden = !kinds.has("profile") && !kinds.has("inset");
    this.part("figures").classList.toggle("wide", kinds.has("profile"));
    this.part("your-board").hidden = !run.yours;
    this.part("scene").classList.toggle("paired", Boolean(run.yours));
    this.part("slider").max = this.last;
    this.part("last-step").textContent = run.frames[this.last].step.toLocaleString("en");
    this.part("difference").hidden = this.part("difference-pin").hidden = run.difference === null;
    this.part("difference-pin").style.setProperty("--at", run.difference / (this.last || 1));

    const prefersDark = matchMedia("(prefers-color-scheme: dark)");
    const follow = () => this.useTheme(this.pageTheme?.() ?? (prefersDark.matches ? "dark" : "light"));
    this.on(prefersDark, "change", follow);
    this.on(window, "themechange", follow);
    follow();
    const pane = this.canvases[0].parentElement;
    // A pane that is not displayed has no size to fit the grid to.
    const measure = () => pane.offsetParent && this.viewport.resize(pane.clientWidth, pane.clientHeight);
    this.watchSize(this.part("viewer"), () => this.chooseArrangement());
    this.watchSize(pane, measure);
    this.signal.addEventListener("abort", () => [this.playing, this.pending].forEach((request) => cancelAnimationFrame(request)));
  }

  watchSize(element, listener) {
    const observer = new ResizeObserver(listener);
    observer.observe(element);
    this.signal.addEventListener("abort", () => observer.disconnect());
    listener();
  }

  /** The scene has only the room that the caption and the controls leave. Use it so that cells are large. */
  chooseArrangement() {
    const pane = this.canvases[0].parentElement;
    this.arrangedFigures = this.part("figures").childElementCount;
    const { classList } = this.part("scene");
    const use = (names) => ARRANGEMENTS.at(-1).forEach((name) => classList.toggle(name, names.includes(name)));
    const sizes = ARRANGEMENTS.map((names) => {
      use(names);
      return this.viewport.sizeToFit(pane.clientWidth, pane.clientHeight);
    });
    // Side by side is the easiest to compare, so a small gain does not displace it.
    use(ARRANGEMENTS[sizes.findIndex((size) => size >= 0.85 * Math.max(...sizes))]);
  }

  listen() {
    const { viewport, run } = this;
    const page = Math.max(1, Math.round(this.last / 10));
    const actions = [
      ["first", ["Home"], () => this.stepTo(0)],
      ["previous", ["ArrowLeft"], () => this.stepTo(this.position - 1)],
      ["next", ["ArrowRight"], () => this.stepTo(this.position + 1)],
      ["last", ["End"], () => this.stepTo(this.last)],
      [null, ["PageUp"], () => this.stepTo(this.position - page)],
      [null, ["PageDown"], () => this.stepTo(this.position + page)],
      ["play", [" "], () => (this.playing ? this.pause() : this.play())],
      ["difference", ["d", "D"], () => this.goToDifference()],
      ["zoom-in", ["+", "="], () => viewport.zoomBy(1.6)],
      ["zoom-out", ["-"], () => viewport.zoomBy(1 / 1.6)],
      ["fit", ["0"], () => viewport.zoomBy(0)],
      ["theme", this.pageTheme ? [] : ["t", "T"], () => this.useTheme(this.colours.name === "dark" ? "light" : "dark")],
      ["copy", [], async () => (this.part("copied").textContent = (await copyInput(run)) ? run.words.copied : run.words.not_copied)],
      ["save", [], () => saveInput(run)],
    ];
    for (const [id, , act] of actions) if (id) this.on(this.part(id), "click", act);
    this.on(this.keyTarget, "keydown", (event) => {
      if (event.key === "Escape") this.point(null);
      const act = this.actionFor(event, actions);
      if (!act) return;
      event.preventDefault();
      act();
    });
    this.on(this.part("slider"), "input", (event) => this.stepTo(event.target.valueAsNumber));
    this.canvases.forEach((canvas, board) => {
      listenForGestures(canvas, viewport, (place) => this.point(place, board), { signal: this.signal, isEmbedded: Boolean(this.pageTheme) });
      this.on(canvas, "blur", () => this.tooltip.board === board && this.point(null));
    });
    this.on(window, "scroll", () => this.point(null));
    this.on(window, "pointerdown", (event) => this.canvases.includes(event.composedPath()[0]) || this.point(null));
  }

  /** What a key does, unless it has a meaning of its own where the focus is. */
  actionFor(event, actions) {
    const [target] = event.composedPath();
    const board = this.canvases.indexOf(target);
    if (event.ctrlKey || event.metaKey || event.altKey) return null;
    if (event.key in CURSOR_MOVES && event.shiftKey) return board >= 0 && (() => this.moveCursor(board, ...CURSOR_MOVES[event.key]));
    const isOnPlayer = board >= 0 || target === this.part("slider");
    if (!isOnPlayer && (PAGE_KEYS.includes(event.key) || target.matches?.("input, textarea, select, pre"))) return null;
    return actions.find(([, keys]) => keys.includes(event.key))?.[2];
  }

  /** Show the history of the cell at a place on a board, or of none. */
  point(place, board = 0) {
    if (!place && this.tooltip.cell === null) return;
    const { left, top } = this.canvases[board].getBoundingClientRect();
    this.tooltip.pointAt(place && this.viewport.cellAt(place), board, left + place?.x, top + place?.y);
    this.redraw();
  }

  /** Point at the next cell in a direction; at first, at the one in the middle of the view. */
  moveCursor(board, down, right) {
    const { viewport, tooltip, run } = this;
    let cell = viewport.cellAt(viewport.middle);
    if (tooltip.cell !== null) {
      const { row, column } = viewport.centreOf(tooltip.cell);
      const isInside = row + down > 0 && row + down < run.rows && column + right > 0 && column + right < run.columns;
      cell = tooltip.cell + (isInside ? down * run.columns + right : 0);
    }
    viewport.put(viewport.centreOf(cell), viewport.middle);
    this.point(viewport.placeOf(cell), board);
  }

  useTheme(name) {
    this.colours.use(name);
    this.onTheme?.(name);
    this.go(this.position);
  }

  goToDifference() {
    if (this.run.difference === null) return;
    this.stepTo(this.run.difference);
    if (this.run.wrongCell !== null) this.viewport.focus(this.run.wrongCell);
  }

  wrongCells() {
    return this.tracks[1]?.frames[this.position]?.wrong ?? [];
  }

  stepTo(position) {
    this.pause();
    this.go(position);
  }

  play() {
    if (this.position === this.last) this.go(0);
    // About twenty seconds a run, within a range of speeds that the eye can follow.
    const perSecond = Math.min(Math.max(this.last / 20, 1.25), 20);
    let [before, due] = [performance.now(), 0];
    const tick = (now) => {
      due += (Math.min(now - before, 250) / 1000) * perSecond * this.part("speed").value;
      before = now;
      if (due >= 1) this.go(this.position + Math.floor(due));
      due %= 1;
      if (this.position === this.last) this.pause();
      else this.playing = requestAnimationFrame(tick);
    };
    this.playing = requestAnimationFrame(tick);
    this.showPlaying();
  }

  pause() {
    cancelAnimationFrame(this.playing);
    this.playing = null;
    this.showPlaying();
  }

  showPlaying() {
    this.part("play").setAttribute("aria-pressed", Boolean(this.playing));
    this.part("caption").setAttribute("aria-live", this.playing ? "off" : "polite");
  }

  go(position) {
    const { run, colours } = this;
    this.position = Math.max(0, Math.min(position, this.last));
    const frame = run.frames[this.position];
    for (const track of this.tracks) track.seek(this.position);
    this.shown = this.marks.of(frame);
    const wrong = this.wrongCells().length;
    this.part("slider").value = this.position;
    this.part("step").textContent = frame.step.toLocaleString("en");
    this.part("caption").textContent = frame.caption;
    this.part("wrong-count").textContent = wrong ? `× ${wrong.toLocaleString("en")}` : "";
    this.part("figures").replaceChildren(...sideFigures(this.shown, colours));
    if (this.part("figures").childElementCount > this.arrangedFigures) this.chooseArrangement();
    const output = this.shown.find((mark) => mark.kind === "output");
    this.part("output").textContent = output ? [output.meaning, ...output.values].join(" ") : "";
    const legend = JSON.stringify([colours.name, wrong > 0, this.shown.map((mark) => [mark.meaning, mark.symbol])]);
    if (legend !== this.legend) this.part("legend").replaceChildren(...legendEntries(run, this.shown, wrong > 0, colours));
    this.legend = legend;
    this.redraw();
  }

  /** However much changes, the boards are drawn once before the next repaint. */
  redraw() {
    this.pending ??= requestAnimationFrame(() => {
      this.pending = null;
      this.draw();
    });
  }

  draw() {
    const { run, colours, viewport, position, tooltip } = this;
    const { rows, columns } = run;
    const wrong = this.wrongCells();
    this.part("scene").classList.toggle("zoomed", viewport.zoom > 1);
    this.tracks.forEach((track, isYours) => {
      const contents = isYours ? { marks: [], wrong, spots: track.frames[position]?.spots } : { marks: this.shown, spots: run.frames[position].spots };
      const painter = new Painter(this.canvases[isYours], colours, viewport.view, { rows, columns, grid: track.grid, ...contents });
      if (!track.frames[position]) {
        painter.write(run.words.no_grid, viewport.width / 2, viewport.height / 2, 14, css(colours.faint), viewport.width, 400);
        return;
      }
      painter.paint();
      if (!isYours && wrong.length < 200) wrong.forEach((cell) => painter.ring(cell, colours.hues.red.line, [4, 5]));
      if (tooltip.cell !== null) painter.ring(tooltip.cell, colours.ink);
      painter.axes();
    });
    tooltip.show(position, this.shown);
    this.root.dataset.drawn = position;
  }
}
