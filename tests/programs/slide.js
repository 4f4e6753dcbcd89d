// Added to an exported replay by tests/browser.rs. Works its controls as a reader would, and
// leaves what the page showed after each in <pre id="seen">.
/* exported slide */
async function slide(actions) {
  const find = (selector) => document.querySelector(selector);
  const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
  while (!find("#loading").hidden) await pause();
  find("#as-text").open = true;
  // With nothing on screen, the browser has no frames to offer.
  window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 16);
  const perform = async (action) => {
    if (action === "play to the end") {
      find("#play").click();
      while (find("#play").getAttribute("aria-pressed") === "true") await pause();
    } else if (typeof action === "number") {
      find("#slider").value = action;
      find("#slider").dispatchEvent(new Event("input"));
    } else {
      dispatchEvent(new KeyboardEvent("keydown", { key: action }));
    }
    const text = find("#texts pre").textContent;
    const rows = text.trimEnd().split("\n").map((row) => [...row.replaceAll(" ", "")]);
    const canvas = find(".stage canvas");
    const side = canvas.width / rows[0].length;
    // This corner of a cell is clear of its glyph, the ruling and any route.
    const colour = (row, col) => canvas.getContext("2d").getImageData((col + 0.94) * side, (row + 0.94) * side, 1, 1).data;
    return {
      text,
      colours: rows.flatMap((cells, row) => cells.map((_, col) => [...colour(row, col).slice(0, 3)])),
      title: find("h1").textContent,
      headline: find(".headline").textContent,
      sentence: find(".sentence").textContent,
    };
  };
  const seen = [];
  for (const action of actions) seen.push(await perform(action));
  const report = Object.assign(document.createElement("pre"), { id: "seen", textContent: JSON.stringify(seen) });
  document.body.append(report);
}
