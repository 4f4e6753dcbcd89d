// The page around the editor. `src/host/web/page.rs` calls most of this.

import { readFiles } from "./files.js";
import { stopWork } from "./work.js";

export { setLanguage } from "./languages.js";

/** The browser turns these into the clipboard's events, which is how the editor hears of them. */
const CLIPBOARD_KEYS = ["Ctrl+C", "Ctrl+X", "Ctrl+V"];
/** Before eframe's own listeners. */
const FIRST = { capture: true };

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export function canvas() {
  return /** @type {HTMLCanvasElement} */ (element("editor"));
}

export function address() {
  return location.href.split("#")[0];
}

export function takeLink() {
  if (!location.hash) return undefined;
  const link = location.href;
  // Its puzzle is a tab from here on, and a reload must not open it again.
  history.replaceState(null, "", address());
  return link;
}

/** @param {string[]} shortcuts */
export function claimKeys(shortcuts) {
  const claimed = shortcuts.filter((it) => /^(Ctrl\+|F\d)/.test(it) && !CLIPBOARD_KEYS.includes(it));
  const claim = (/** @type {KeyboardEvent} */ event) => {
    const key = event.key?.length === 1 ? event.key.toUpperCase() : event.key;
    const pressed = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${key}`;
    if (!event.altKey && claimed.includes(pressed)) event.preventDefault();
  };
  addEventListener("keydown", claim, FIRST);
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

/** @param {boolean} isOn */
export function setFullscreen(isOn) {
  // A phone may have no such thing.
  if (isOn) document.documentElement.requestFullscreen?.().catch(console.warn);
  else if (document.fullscreenElement) document.exitFullscreen();
}

export function requestPaste() {
  dispatchEvent(new Event("paste-wanted"));
}

/** @type {(value?: unknown) => void} */
let settle;
/** The editor is running, or never will be. */
export const started = new Promise((resolve) => (settle = resolve));

/** @param {unknown} error */
export function fail(error) {
  const hasRun = element("cover").hidden;
  if (!element("failure").hidden) return;
  stopWork();
  element("cause").textContent = String(error);
  element("reload").onclick = () => location.reload();
  for (const id of ["loading", "not-started", "stopped"]) element(id).hidden = true;
  for (const id of ["cover", "failure", hasRun ? "stopped" : "not-started"]) element(id).hidden = false;
  settle();
}

/**
 * eframe takes a finger for a mouse and then for a touch as well, so a second finger would click.
 * It needs the first one's lifting, to raise the keyboard.
 */
function hearFingersOnce() {
  const hide = (/** @type {PointerEvent} */ event) => {
    const isNeeded = event.type === "pointerup" && event.isPrimary;
    if (event.pointerType === "touch" && !isNeeded) event.stopPropagation();
  };
  addEventListener("pointerdown", hide, FIRST);
  addEventListener("pointerup", hide, FIRST);
}

/**
 * @param {(files: GivenFile[]) => void} open
 * @param {(text?: string) => void} paste
 */
function hearTransfers(open, paste) {
  const take = (/** @type {Event} */ event, /** @type {DataTransfer | null} */ data) => {
    event.preventDefault();
    event.stopPropagation();
    if (data?.files.length) readFiles(data.files).then(open);
    else if (data?.getData("text")) paste(data.getData("text"));
  };
  addEventListener("drop", (event) => take(event, event.dataTransfer), FIRST);
  const takePastedFiles = (/** @type {ClipboardEvent} */ event) => {
    const data = event.clipboardData;
    // A spreadsheet offers its cells as a picture too. A file manager offers a file's name too.
    const isPictureOfText = data?.getData("text") && data.files[0]?.name === "image.png";
    if (data?.files.length && !isPictureOfText) take(event, data);
  };
  addEventListener("paste", takePastedFiles, FIRST);
  addEventListener("paste-wanted", () => {
    Promise.resolve().then(() => navigator.clipboard.readText()).then(paste, () => paste());
  });
}

/**
 * Called once the editor is running.
 * @param {(link: string) => void} follow
 * @param {(files: GivenFile[]) => void} open
 * @param {(text?: string) => void} paste With nothing, the browser has refused.
 * @param {() => boolean} backUp Says whether all unsaved work is safe.
 * @param {[catalogueCame: () => void, leftFullscreen: () => void]} news
 */
export function listen(follow, open, paste, backUp, [catalogueCame, leftFullscreen]) {
  addEventListener("catalogue", () => catalogueCame());
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leftFullscreen());
  addEventListener("hashchange", () => {
    const link = takeLink();
    if (link) follow(link);
  });
  hearTransfers(open, paste);
  hearFingersOnce();
  // A phone may end a hidden page with no warning.
  document.addEventListener("visibilitychange", () => document.hidden && backUp());
  addEventListener("beforeunload", (event) => backUp() || event.preventDefault(), FIRST);
  element("cover").hidden = true;
  canvas().focus();
  settle();
}
