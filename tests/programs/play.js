// Added to a page to play by tests/browser.rs. Plays as a reader would, and leaves what the page
// showed after each action in <pre id="seen">.
/* exported play */
async function play(actions) {
  const find = (selector) => document.querySelector(selector);
  const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
  await new Promise((resolve) => addEventListener("load", resolve));
  while (find("#game").hidden && !find("#status").textContent) await pause();
  window.requestAnimationFrame = () => 1;
  find("#field").style.transition = "none";

  const touch = ([x, y], [right, down]) => {
    const finger = { bubbles: true, isPrimary: true, pointerType: "touch", pointerId: 2 };
    find("#frame").dispatchEvent(new PointerEvent("pointerdown", { ...finger, clientX: x, clientY: y }));
    find("#frame").dispatchEvent(new PointerEvent("pointerup", { ...finger, clientX: x + right, clientY: y + down }));
  };
  const perform = (action) => {
    const { left, top, width } = find("#field").getBoundingClientRect();
    if (action.tap) {
      const [row, col, cols] = action.tap;
      touch([left + ((col + 0.5) * width) / cols, top + ((row + 0.5) * width) / cols], [0, 0]);
    } else if (action.swipe) {
      touch([100, 100], action.swipe);
    } else if (action.click) {
      find(action.click).click();
    } else {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: action, bubbles: true }));
    }
  };

  const isInView = (found) => {
    const { left, top, right, bottom } = found.getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  };
  const darkPixels = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((green, at) => at % 4 === 1 && green < 128 && data[at + 2] === 255).length;
  };
  const seen = actions.map((action) => {
    perform(action);
    return {
      words: document.body.innerText,
      place: find("#field .cells").getAttribute("aria-label").split(" ").pop(),
      score: `${find("#moves").textContent}/${find("#best-moves").textContent}`,
      held: find("#held").textContent,
      ink_of_pins: darkPixels(find("#field .pins")),
      is_playing: find("#play").getAttribute("aria-pressed") === "true",
      board_is_clear: [...document.querySelectorAll("#frame, #panel button")].every(isInView),
    };
  });
  document.body.append(Object.assign(document.createElement("pre"), { id: "seen", textContent: JSON.stringify(seen) }));
}
