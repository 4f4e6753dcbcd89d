// Loads the editor and starts it.

import { download } from "./download.js";
import { drawPlainly, spareFrames } from "./frames.js";
import load from "./gridstep.js";
import { fetchCatalogue, likelyLanguage } from "./languages.js";
import { canvas, element, fail, started } from "./page.js";
import { inTurn } from "./storage.js";
import { CAN_SUSPEND, useProgram } from "./work.js";

async function start() {
  element("late").remove();
  const translation = fetchCatalogue((document.documentElement.lang = likelyLanguage()));
  const bar = /** @type {HTMLProgressElement} */ (element("download"));
  const build = CAN_SUSPEND ? "jspi" : "asyncify";
  bar.max = Number(bar.dataset[build]);
  const address = new URL(`${build}.wasm.brotli`, import.meta.url);
  const bytes = await download(await fetch(address), (count) => (bar.value += count));
  const program = await WebAssembly.compile(bytes);
  await translation;
  drawPlainly(canvas());
  spareFrames();
  await inTurn(async () => {
    useProgram(await load({ module_or_path: program }));
    await started;
  });
}

/** Only a secure page has service workers. Any other works too, but not offline. */
function keepForOffline() {
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

// A panic, or a lack of memory, leaves the program in no state to go on.
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(error));
addEventListener("unhandledrejection", ({ reason }) => {
  if (reason instanceof WebAssembly.RuntimeError) fail(reason);
});

start().then(keepForOffline, fail);
