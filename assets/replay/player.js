// Unpacks the replay, builds the page from it, and answers the buttons and keys.
/* global RunView, drawOutline, element, select, startGame */
"use strict";

class Player {
  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.last = replay.positions.length - 1;
    this.stop = replay.opening;
    /** The animation frame that playing waits for, or 0 when paused. */
    this.pending = 0;
    this.views = replay.runs.map((run) => new RunView(replay, run));
    this.slider = /** @type {HTMLInputElement} */ (select("#slider"));
    this.slider.max = String(this.last);
    select("#runs").append(...this.views.map((view) => view.root));
    select("#runs").classList.toggle("compared", this.views.length > 1);
    select("#runs").classList.toggle("unsolved", replay.runs[0].verdict === null);
    select("#caption").textContent = replay.caption;
    select("#as-text").hidden = replay.stride > 1;
    select("#controls").hidden = this.last === 0;
    this.speed = /** @type {HTMLSelectElement} */ (select("#speed"));
    this.speed.append(...replay.speeds.map(([speed, name]) => new Option(name, String(speed))));
    this.speed.value = String(replay.speed);
  }

  /** @param {number} stop */
  show(stop) {
    const { replay, last, views } = this;
    this.stop = Math.min(Math.max(stop, 0), last);
    const concealed = replay.hideAnswer && this.stop < last;
    select("#answer").textContent = concealed ? "" : replay.answer;
    document.documentElement.style.setProperty("--header", `${select("header").offsetHeight}px`);
    views.forEach((view) => view.show(this.stop, concealed));
    const position = replay.positions[this.stop];
    const { phase } = replay.runs[0].steps[views[0].board.shown];
    select("#position").textContent = position;
    select("#phase").textContent = views.length > 1 ? "" : phase;
    this.slider.value = String(this.stop);
    this.slider.setAttribute("aria-valuetext", `${position}. ${select(".sentence").textContent}`);
    drawOutline(/** @type {HTMLCanvasElement} */ (select("#outline")), replay.bars, this.stop / last, concealed);
    if (select("#as-text").hasAttribute("open")) {
      select("#texts").replaceChildren(...views.map((view) => element("pre", view.board.text())));
    }
  }

  /** @param {number} stop */
  goTo(stop) {
    this.pause();
    this.show(stop);
  }

  /**
   * @param {1 | -1} direction
   * @param {boolean} byPhase
   */
  move(direction, byPhase) {
    const { replay, stop } = this;
    if (!byPhase) this.goTo(stop + direction);
    else if (direction > 0) this.goTo(replay.phases.find((end) => end > stop) ?? this.last);
    else this.goTo(replay.phases.findLast((end) => end < stop) ?? 0);
  }

  pause() {
    cancelAnimationFrame(this.pending);
    this.pending = 0;
    select("#play").setAttribute("aria-pressed", "false");
  }

  playOrPause() {
    if (this.pending !== 0) return this.pause();
    if (this.stop === this.last) this.show(0);
    let [place, before] = [this.stop, performance.now()];
    /** @param {number} now */
    const advance = (now) => {
      // A tab that was hidden carries on from where it was.
      const seconds = Math.min(Math.max(now - before, 0) / 1000, 0.25);
      [place, before] = [place + seconds * Number(this.speed.value), now];
      if (Math.floor(place) !== this.stop) this.show(Math.floor(place));
      if (this.stop === this.last) this.pause();
      else this.pending = requestAnimationFrame(advance);
    };
    this.pending = requestAnimationFrame(advance);
    select("#play").setAttribute("aria-pressed", "true");
  }
}

/** @param {Player} player */
function listen(player) {
  /** @type {[button: string, keys: string[], action: (shift: boolean) => void][]} */
  const commands = [
    ["#first", ["Home"], () => player.goTo(0)],
    ["#back", ["ArrowLeft", "PageUp", ",", "<"], (shift) => player.move(-1, shift)],
    ["#play", [" "], () => player.playOrPause()],
    ["#forward", ["ArrowRight", "PageDown", ".", ">"], (shift) => player.move(1, shift)],
    ["#last", ["End"], () => player.goTo(player.last)],
  ];
  for (const [button, , action] of commands) {
    select(button).addEventListener("click", (event) => action(event.shiftKey));
  }
  // Space presses a control that the keyboard has reached. After a click it plays.
  let hasClicked = false;
  addEventListener("pointerdown", () => (hasClicked = true));
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") hasClicked = false;
    if (event.key === " " && hasClicked) /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    const command = commands.find(([, keys]) => keys.includes(event.key));
    const pressesControl = event.key === " " && document.activeElement?.matches("button, select, summary");
    if (!command || pressesControl || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    command[2](event.shiftKey);
  });
  player.slider.addEventListener("input", () => player.goTo(player.slider.valueAsNumber));
  select("#as-text").addEventListener("toggle", () => player.show(player.stop));
  addEventListener("resize", () => player.show(player.stop));
}

/** @returns {Promise<Replay>} */
async function unpack() {
  const bytes = Uint8Array.from(atob(select("#replay").textContent), (letter) => letter.charCodeAt(0));
  const packed = /** @type {ReadableStream<BufferSource>} */ (new Response(bytes).body);
  /** @type {Replay} */
  const replay = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).json();
  if (replay.underlay) {
    const image = (replay.underlay.image = new Image());
    image.src = `data:image/png;base64,${replay.underlay.png}`;
    await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
  }
  return replay;
}

unpack().then(
  (replay) => {
    const player = new Player(replay);
    listen(player);
    player.show(replay.opening);
    if (replay.game) startGame(replay, replay.game, player);
  },
  // Where guard.js knows a better reason, that stands.
  () => (select("#status").textContent ||= String(select("#status").dataset.damaged)),
);
