// The run's shape, drawn behind the slider.
/* global fittedContext */
/* exported drawOutline */
"use strict";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Replay["bars"]} bars
 * @param {number} played How far the slider is, from 0 to 1.
 * @param {boolean} concealed Whether what lies ahead is hidden, rather than dimmed.
 */
function drawOutline(canvas, bars, played, concealed) {
  const context = fittedContext(canvas);
  const { width, height } = canvas;
  const heights = bars.map((bar) => bar.parts.reduce((sum, [, part]) => sum + part, 0));
  const scale = (0.9 * height) / Math.max(1, ...heights);
  const gap = width > 8 * bars.length * devicePixelRatio ? Math.round(devicePixelRatio) : 0;
  let left = 0;
  for (const bar of bars) {
    const right = Math.round(bar.end * width);
    let top = height;
    for (const [colour, part] of bar.parts) {
      top -= part * scale;
      context.fillStyle = colour;
      context.fillRect(left, top, Math.max(right - left - gap, 0), part * scale);
    }
    left = right;
  }
  context.globalCompositeOperation = "destination-out";
  context.fillStyle = `rgb(0 0 0 / ${concealed ? 1 : 0.65})`;
  context.fillRect(played * width, 0, width, height);
}
