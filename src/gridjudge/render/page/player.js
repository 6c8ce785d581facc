// The controls, and the state that they change.

const byId = (id) => document.getElementById(id);

class Player {
  constructor(run) {
    this.run = run;
    this.last = run.frames.length - 1;
    this.colours = new Colours(run);
    this.marks = new Marks(run.marks, run.start.length);
    this.tracks = [run.right, run.yours].filter(Boolean).map((frames) => new Track(run.start, frames));
    this.canvases = [...document.querySelectorAll(".pane canvas")].slice(0, this.tracks.length);
    this.camera = new Camera(run.rows, run.columns, () => this.redraw());
    this.probe = new Probe(run, this.colours, this.tracks);
    this.position = 0;
    this.playing = null;
    this.arrange();
    this.listen();
    if (run.difference === null) this.go(0);
    else this.goToDifference();
  }

  arrange() {
    const { run } = this;
    const kinds = new Set(run.marks.map((mark) => mark.kind));
    byId("asides").hidden = !kinds.has("profile") && !kinds.has("inset");
    byId("asides").classList.toggle("wide", kinds.has("profile"));
    byId("your-board").hidden = !run.yours;
    byId("scene").classList.toggle("paired", Boolean(run.yours));
    byId("scene").style.setProperty("--shape", run.rows / run.columns);
    byId("slider").max = this.last;
    byId("last-step").textContent = run.frames[this.last].step.toLocaleString("en");
    byId("difference").hidden = byId("difference-pin").hidden = run.difference === null;
    byId("difference-pin").style.setProperty("--at", run.difference / (this.last || 1));

    const prefersDark = matchMedia("(prefers-color-scheme: dark)");
    this.colours.use(prefersDark.matches ? "dark" : "light");
    prefersDark.addEventListener("change", () => this.useTheme(prefersDark.matches ? "dark" : "light"));
    const pane = this.canvases[0].parentElement;
    const measure = () => this.camera.resize(pane.clientWidth, pane.clientHeight);
    new ResizeObserver(measure).observe(pane);
    measure();
  }

  listen() {
    const { camera } = this;
    const leap = Math.max(1, Math.round(this.last / 10));
    const actions = [
      ["first", ["Home"], () => this.stepTo(0)],
      ["previous", ["ArrowLeft"], () => this.stepTo(this.position - 1)],
      ["next", ["ArrowRight"], () => this.stepTo(this.position + 1)],
      ["last", ["End"], () => this.stepTo(this.last)],
      [null, ["PageUp"], () => this.stepTo(this.position - leap)],
      [null, ["PageDown"], () => this.stepTo(this.position + leap)],
      ["play", [" "], () => (this.playing ? this.pause() : this.play())],
      ["difference", ["d", "D"], () => this.goToDifference()],
      ["zoom-in", ["+", "="], () => camera.magnify(1.6)],
      ["zoom-out", ["-"], () => camera.magnify(1 / 1.6)],
      ["fit", ["0"], () => camera.magnify(0)],
      ["theme", ["t", "T"], () => this.useTheme(this.colours.name === "dark" ? "light" : "dark")],
    ];
    for (const [id, , act] of actions) byId(id)?.addEventListener("click", act);
    addEventListener("keydown", (event) => {
      const action = actions.find(([, keys]) => keys.includes(event.key));
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action[2]();
    });
    // Some browsers would also click the focused button when Space comes up.
    addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
    byId("slider").addEventListener("input", (event) => this.stepTo(event.target.valueAsNumber));
    const point = (event) => {
      this.probe.pointAt(event && camera.cellAt(event.offsetX, event.offsetY), event);
      this.redraw();
    };
    for (const canvas of this.canvases) camera.listenTo(canvas, point);
    addEventListener("scroll", () => point(null));
    addEventListener("pointerdown", (event) => this.canvases.includes(event.target) || point(null));
  }

  useTheme(name) {
    this.colours.use(name);
    this.go(this.position);
  }

  goToDifference() {
    if (this.run.difference === null) return;
    this.stepTo(this.run.difference);
    if (this.run.culprit !== null) this.camera.focus(this.run.culprit);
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
    // A short run lingers on each step; a long one hurries.
    const perSecond = Math.min(Math.max(this.last / 20, 1.25), 20);
    let [before, owed] = [performance.now(), 0];
    const tick = (now) => {
      owed += (Math.min(now - before, 250) / 1000) * perSecond * byId("speed").value;
      before = now;
      if (owed >= 1) this.go(this.position + Math.floor(owed));
      if (owed >= 1) owed %= 1;
      if (this.position === this.last) this.pause();
      else this.playing = requestAnimationFrame(tick);
    };
    this.playing = requestAnimationFrame(tick);
    this.announce();
  }

  pause() {
    cancelAnimationFrame(this.playing);
    this.playing = null;
    this.announce();
  }

  announce() {
    byId("play").setAttribute("aria-pressed", Boolean(this.playing));
    byId("caption").setAttribute("aria-live", this.playing ? "off" : "polite");
  }

  go(position) {
    const { run, colours } = this;
    this.position = Math.max(0, Math.min(position, this.last));
    const frame = run.frames[this.position];
    for (const track of this.tracks) track.seek(this.position);
    this.shown = this.marks.of(frame);
    const wrong = this.wrongCells().length;
    byId("slider").value = this.position;
    byId("step").textContent = frame.step.toLocaleString("en");
    byId("caption").textContent = frame.caption;
    byId("wrong-count").textContent = wrong ? `× ${wrong.toLocaleString("en")}` : "";
    byId("asides").replaceChildren(...asideFigures(this.shown, colours));
    const legend = JSON.stringify([colours.name, wrong > 0, this.shown.map((mark) => [mark.meaning, mark.symbol])]);
    if (legend !== this.legend) byId("legend").replaceChildren(...legendEntries(run, this.shown, wrong > 0, colours));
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
    const { run, colours, camera, position, probe } = this;
    const { rows, columns } = run;
    const wrong = this.wrongCells();
    byId("scene").classList.toggle("zoomed", camera.zoom > 1);
    this.tracks.forEach((track, isYours) => {
      const contents = isYours ? { marks: [], wrong } : { marks: this.shown };
      const painter = new Painter(this.canvases[isYours], colours, camera.view, { rows, columns, grid: track.grid, ...contents });
      if (!track.frames[position]) {
        painter.write(run.words.no_grid, camera.width / 2, camera.height / 2, 14, css(colours.faint), camera.width, 400);
        return;
      }
      painter.paint();
      if (!isYours && wrong.length < 200) wrong.forEach((cell) => painter.ring(cell, colours.hues.red.line, [4, 5]));
      if (probe.cell !== null) painter.ring(probe.cell, colours.ink);
      painter.axes();
    });
    probe.show(position, this.shown);
    document.documentElement.dataset.drawn = position;
  }
}

new Player(await unpack(byId("data").textContent));
