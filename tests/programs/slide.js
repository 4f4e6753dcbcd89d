// Added to an exported replay by tests/browser.rs. Works its controls as a reader would, and
// leaves what the page showed after each in <pre id="seen">.
/* exported slide */
async function slide(actions) {
  const find = (selector) => document.querySelector(selector);
  const texts = (selector) => Array.from(document.querySelectorAll(selector), (found) => found.innerText);
  const pause = (milliseconds = 10) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const pixel = (canvas, x, y) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
  const isPlaying = () => find("#play").getAttribute("aria-pressed") === "true";
  await new Promise((resolve) => addEventListener("load", resolve));
  while (!find(".run") && !find("#status")?.textContent) await pause();
  // With nothing on screen, the browser has no frames to offer.
  window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 16);
  window.cancelAnimationFrame = clearTimeout;

  const perform = async (action) => {
    if (action === "play to the end") {
      find("#play").click();
      while (isPlaying()) await pause();
    } else if (action === "play slowly for 3.5 seconds") {
      find("#speed").selectedIndex = 0;
      find("#play").click();
      await pause(3500);
    } else if (typeof action === "number") {
      find("#slider").value = action;
      find("#slider").dispatchEvent(new Event("input"));
    } else if (action.click) {
      find(action.click).dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      find(action.click).focus();
      find(action.click).click();
    } else if (action.focus) {
      find(action.focus).focus();
    } else {
      dispatchEvent(new KeyboardEvent("keydown", { key: action }));
    }
  };

  const board = () => {
    const text = find("#texts pre").textContent;
    const rows = text.trimEnd().split("\n").map((row) => [...row.replaceAll(" ", "")]);
    const side = find(".cells").width / rows[0].length;
    // This corner of a cell is clear of its glyph, the ruling and any route.
    const colour = (row, col) => pixel(find(".cells"), (col + 0.96) * side, (row + 0.96) * side).slice(0, 3);
    const footer = find("footer").getBoundingClientRect().top;
    const isClear = (found) => found.getBoundingClientRect().top >= 0 && found.getBoundingClientRect().bottom <= footer;
    return {
      text,
      colours: rows.flatMap((cells, row) => cells.map((_, col) => colour(row, col))),
      title: find("h1").textContent,
      headlines: texts(".headline"),
      sentence: find(".sentence").textContent,
      position: find("#position").textContent,
      legends: texts(".legend"),
      rulers: texts(".rulers span"),
      signs: Array.from(document.querySelectorAll(".legend canvas"), (sign) => pixel(sign, sign.width / 2, sign.height / 5)),
      is_playing: isPlaying(),
      board_is_clear: isClear(find(".cells")),
      focus_is_clear: isClear(document.activeElement),
    };
  };

  const seen = [];
  if (find(".run")) {
    find("#as-text").open = true;
    await pause(50);
  }
  for (const action of actions) {
    await perform(action);
    seen.push({ words: document.body.innerText, ...(find(".run") && board()) });
  }
  const report = Object.assign(document.createElement("pre"), { id: "seen", textContent: JSON.stringify(seen) });
  document.body.append(report);
}
