// `node browser.mjs PUZZLE.ron` opens the puzzle in the built editor once for each line that it
// reads. It prints the milliseconds that its solving took, first without and then with the time
// in which the page was drawing.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

import { give, launch, serve, shows } from "../../tests/web/browser.mjs";

const [host, browser] = await Promise.all([serve(), launch()]);
const page = await browser.newPage({ viewport: { width: 900, height: 600 } });
await page.goto(host.address);
await shows(page);

/** The first long work from now on is the solver's. The page is left to finish all that follows. */
function timeFirstWork() {
  return new Promise((resolve) => {
    /** @type {string | undefined} */
    let first;
    let quiet = 0;
    const observer = new PerformanceObserver((list) => {
      const work = /** @type {PerformanceMeasure} */ (list.getEntries()[0]);
      first ??= `${work.detail.busy} ${work.duration}`;
      clearTimeout(quiet);
      quiet = window.setTimeout(() => resolve((observer.disconnect(), first)), 2000);
    });
    observer.observe({ type: "measure" });
  });
}

for await (const round of createInterface({ input: process.stdin })) {
  const times = page.evaluate(timeFirstWork);
  await give(page, "drop", `${round}.ron`, readFileSync(process.argv[2], "utf8"));
  console.log(await times);
}
await browser.close();
host.close();
