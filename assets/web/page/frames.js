// Drawing shares the thread, and without a graphics card the processor, with background work.

import { isLongWorkUnderWay } from "./work.js";

/** How often long work's progress is drawn, while the user does nothing. */
const PROGRESS_MILLISECONDS = 400;
const INPUTS = ["keydown", "keyup", "input", "paste", "pointerdown", "pointermove", "pointerup", "wheel", "resize"];

/**
 * eframe would take the browser's default, which draws every pixel four times over. egui smooths
 * its own edges, and a canvas keeps the first context that it is asked for.
 * @param {HTMLCanvasElement} canvas
 */
export function drawPlainly(canvas) {
  canvas.getContext("webgl2", { antialias: false, depth: false, alpha: false });
}

/** During long work, a frame waits unless it answers input. eframe has no hook for that. */
export function spareFrames() {
  let [lastInput, lastDrawn] = [0, 0];
  for (const type of INPUTS) addEventListener(type, () => (lastInput = performance.now()), { capture: true });
  const isDue = (/** @type {number} */ time) =>
    time === lastDrawn || lastInput > lastDrawn || time - lastDrawn > PROGRESS_MILLISECONDS || !isLongWorkUnderWay();

  const [request, cancel] = [requestAnimationFrame.bind(window), cancelAnimationFrame.bind(window)];
  /** From the number that a frame's asker has, to that of its latest try. @type {Map<number, number>} */
  const waiting = new Map();
  window.cancelAnimationFrame = (number) => cancel(waiting.get(number) ?? number);
  window.requestAnimationFrame = (draw) => {
    const number = request(function attempt(time) {
      if (!isDue(time)) return void waiting.set(number, request(attempt));
      waiting.delete(number);
      lastDrawn = time;
      draw(time);
    });
    return number;
  };
}
