// What a page does without the server: the theme, preferences, keys, and waiting for editors to save.

var gridjudge = (() => {
  "use strict";
  const root = document.documentElement;
  const script = document.currentScript;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const editors = new Set();
  const scripts = new Map();

  /** The server reads these too, so they are cookies. None is a secret. */
  function prefer(name, value) {
    document.cookie = `gridjudge-${name}=${encodeURIComponent(value)}; path=/; max-age=31536000; samesite=strict`;
  }

  function theme() {
    return document.cookie.match(/gridjudge-theme=(light|dark)/)?.[1] ?? (prefersDark.matches ? "dark" : "light");
  }

  function showTheme() {
    root.dataset.theme = theme();
    dispatchEvent(new Event("themechange"));
  }

  function switchTheme() {
    prefer("theme", theme() === "dark" ? "light" : "dark");
    showTheme();
  }

  function useLanguage(language) {
    prefer("language", language);
    location.reload();
  }

  /** Other problems then start in this language, and a reload stays in it. */
  function useToolchain(name) {
    prefer("toolchain", name);
    keepInAddress("language", name);
  }

  /** The same for the format. All of the page depends on it, so that is loaded again. */
  async function useMultiCase(isOn) {
    await whenSaved();
    prefer("multi-case", Number(isOn));
    keepInAddress("multi-case", Number(isOn));
    location.reload();
  }

  function keepInAddress(name, value) {
    const query = new URLSearchParams(location.search);
    query.set(name, value);
    history.replaceState(null, "", `?${query}`);
  }

  /** Resolves once the server has the text of every editor. */
  function whenSaved() {
    return Promise.all([...editors].map((editor) => editor.whenSaved()));
  }

  /** Show a part that a button has opened. That button is gone, so the keyboard goes on from the part's heading. */
  function goInto(part) {
    part.querySelector("h3").focus({ preventScroll: true });
    part.scrollIntoView({ block: "nearest" });
  }

  function load(name) {
    const append = (onload, onerror) =>
      document.head.append(Object.assign(document.createElement("script"), { src: new URL(`../${name}`, script.src), onload, onerror }));
    if (!scripts.has(name)) scripts.set(name, new Promise(append));
    return scripts.get(name);
  }

  /** A key presses the button, or goes to the field, that declares it in `aria-keyshortcuts`. */
  function onKey(event) {
    const control = event.ctrlKey || event.metaKey;
    const keys = `${control ? "Control+" : ""}${event.altKey ? "Alt+" : ""}${event.shiftKey ? "Shift+" : ""}${event.key}`;
    const isSave = control && event.code === "KeyS" && editors.size > 0;
    const target = [...document.querySelectorAll("[aria-keyshortcuts]")].find((each) => each.getAttribute("aria-keyshortcuts") === keys);
    if (!isSave && (!target || (!control && event.target.matches("input, select, [contenteditable]")))) return;
    event.preventDefault();
    event.stopPropagation();
    if (isSave) whenSaved();
    else if (target.matches("input")) target.focus();
    else if (!event.repeat) target.click();
  }

  /** The line between two panes sets a share of the room, which `style.css` reads as a variable. */
  function moveSplitter(splitter, share) {
    const name = `--${splitter.dataset.share}`;
    share = Math.min(Math.max(share, 15), 80);
    root.style.setProperty(name, `${share}%`);
    splitter.setAttribute("aria-valuenow", Math.round(share));
    localStorage.setItem(name, share);
  }

  function shareAt(splitter, { x, y }) {
    const { left, width, top, height } = splitter.parentElement.getBoundingClientRect();
    return 100 * (splitter.ariaOrientation === "vertical" ? (x - left) / width : 1 - (y - top) / height);
  }

  addEventListener("pointerdown", ({ target, pointerId }) => {
    if (!target.matches?.(".splitter")) return;
    target.setPointerCapture(pointerId);
    target.onpointermove = (event) => event.buttons && moveSplitter(target, shareAt(target, event));
  });
  addEventListener("keydown", (event) => {
    const { target } = event;
    const step = { ArrowLeft: -4, ArrowDown: -4, ArrowRight: 4, ArrowUp: 4 }[event.key];
    if (step && target.matches?.(".splitter")) moveSplitter(target, shareAt(target, target.getBoundingClientRect()) + step);
  });
  addEventListener("keydown", onKey, { capture: true });
  // A page that the Back button brings out of the browser's memory would show old verdicts.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  prefersDark.addEventListener("change", showTheme);

  for (const name of ["--side", "--console"]) {
    if (localStorage.getItem(name)) root.style.setProperty(name, `${Number(localStorage.getItem(name))}%`);
  }
  root.lang = script.dataset.language;
  showTheme();
  return { editors, goInto, load, switchTheme, theme, useLanguage, useMultiCase, useToolchain, whenSaved };
})();
