// Unpacks the film, builds the page from it, and answers the buttons and keys.
/* global Board, drawOutline, glyphSprite */
"use strict";

/** At normal speed a run takes about this long, though a short one is not slowed to a crawl. */
const PLAYING_SECONDS = 20;
const LEAST_STOPS_A_SECOND = 5;

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement}
 */
function select(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * Strings among the children stay text.
 * @param {string} tag
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** One run's board, with its words. */
class ReelView {
  /**
   * @param {Film} film
   * @param {Reel} reel
   */
  constructor(film, reel) {
    const template = /** @type {HTMLTemplateElement} */ (select("#reel"));
    this.root = select(".reel", document.importNode(template.content, true));
    this.reel = reel;
    const canvas = /** @type {HTMLCanvasElement} */ (select("canvas", this.root));
    canvas.style.setProperty("--aspect", String(film.cols / film.rows));
    canvas.style.setProperty("--cols", String(film.cols));
    canvas.setAttribute("aria-label", `The board of ${reel.title}`);
    this.board = new Board(film, reel.shots, canvas);
    this.lines = reel.pseudocode.map((line) => element("li", line));
    this.figures = reel.labels.map(() => element("dd"));
    select("h2", this.root).textContent = reel.title;
    select(".code", this.root).append(...this.lines);
    select(".code", this.root).hidden = this.lines.length === 0;
    const tiles = reel.labels.map((label, index) => element("div", element("dt", label), this.figures[index]));
    select(".figures", this.root).append(...tiles);
  }

  /**
   * @param {number} stop
   * @param {boolean} hideAnswer
   */
  show(stop, hideAnswer) {
    const { board, reel, root } = this;
    board.seek(stop);
    board.draw();
    const shot = reel.shots[board.shown];
    const concealed = hideAnswer && board.shown < reel.shots.length - 1;
    const [tone, headline, detail] = (!concealed && reel.verdict) || ["concealed", "The answer shows at the end.", ""];
    select(".verdict", root).className = `verdict ${tone}`;
    select(".headline", root).textContent = headline;
    select(".detail", root).textContent = detail;
    select(".sentence", root).textContent = shot.sentence;
    select(".aside", root).textContent = concealed ? "" : shot.aside;
    this.lines.forEach((line, index) => line.classList.toggle("current", index === shot.line));
    this.figures.forEach((figure, index) => (figure.textContent = shot.figures[index]));
  }
}

class Player {
  /** @param {Film} film */
  constructor(film) {
    this.film = film;
    this.last = film.stops.length - 1;
    this.stop = film.opening;
    /** The animation frame that playing waits for, or 0 when paused. */
    this.pending = 0;
    this.views = film.reels.map((reel) => new ReelView(film, reel));
    this.slider = /** @type {HTMLInputElement} */ (select("#slider"));
    this.slider.max = String(this.last);
    select("#reels").append(...this.views.map((view) => view.root));
    select("#reels").classList.toggle("compared", this.views.length > 1);
    select("#reels").classList.toggle("unsolved", film.reels[0].verdict === null);
    select("#caption").textContent = film.caption;
    select("#as-text").hidden = film.stride > 1;
    select("#controls").hidden = this.last === 0;
    select("#loading").hidden = true;
  }

  /** @param {number} stop */
  show(stop) {
    const { film, last, views } = this;
    this.stop = Math.min(Math.max(stop, 0), last);
    views.forEach((view) => view.show(this.stop, film.hideAnswer));
    const concealed = film.hideAnswer && this.stop < last;
    const position = `Step ${film.stops[this.stop]}${concealed ? "" : ` of ${film.stops[last]}`}`;
    const { beat, sentence } = film.reels[0].shots[views[0].board.shown];
    select("#position").textContent = position;
    select("#beat").textContent = views.length > 1 ? "" : beat;
    this.slider.value = String(this.stop);
    this.slider.setAttribute("aria-valuetext", `${position}. ${sentence}`);
    drawOutline(/** @type {HTMLCanvasElement} */ (select("#outline")), film.bars, this.stop / last, concealed);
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
   * @param {boolean} byBeat
   */
  move(direction, byBeat) {
    const { film, stop } = this;
    if (!byBeat) this.goTo(stop + direction);
    else if (direction > 0) this.goTo(film.beats.find((end) => end > stop) ?? this.last);
    else this.goTo(film.beats.findLast((end) => end < stop) ?? 0);
  }

  pause() {
    cancelAnimationFrame(this.pending);
    this.pending = 0;
    select("#play").setAttribute("aria-pressed", "false");
  }

  playOrPause() {
    if (this.pending !== 0) return this.pause();
    if (this.stop === this.last) this.show(0);
    const speed = /** @type {HTMLSelectElement} */ (select("#speed"));
    const pace = Math.max(this.last / PLAYING_SECONDS, LEAST_STOPS_A_SECOND);
    let [place, before] = [this.stop, performance.now()];
    /** @param {number} now */
    const advance = (now) => {
      // A tab that was hidden carries on from where it was.
      const seconds = Math.min(Math.max(now - before, 0) / 1000, 0.25);
      [place, before] = [place + seconds * pace * Number(speed.value), now];
      if (Math.floor(place) !== this.stop) this.show(Math.floor(place));
      if (this.stop === this.last) this.pause();
      else this.pending = requestAnimationFrame(advance);
    };
    this.pending = requestAnimationFrame(advance);
    select("#play").setAttribute("aria-pressed", "true");
  }
}

/** @param {Film} film */
function showLegend(film) {
  const keys = film.legend.map(([name, style]) => {
    const key = glyphSprite(style, Math.round(16 * devicePixelRatio));
    key.style.background = style.fill;
    return element("li", key, name);
  });
  if (film.reels.some((reel) => reel.shots.some((shot) => shot.routes.some(([, added]) => added.length > 0)))) {
    const line = element("i");
    line.style.background = film.routeColour;
    keys.push(element("li", line, "Route"));
  }
  select("#legend").append(...keys);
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
  addEventListener("keydown", (event) => {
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

/** @returns {Promise<Film>} */
function unpackFilm() {
  const bytes = Uint8Array.from(atob(select("#film").textContent), (letter) => letter.charCodeAt(0));
  const packed = /** @type {ReadableStream<BufferSource>} */ (new Response(bytes).body);
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).json();
}

unpackFilm().then((film) => {
  const player = new Player(film);
  showLegend(film);
  listen(player);
  player.show(film.opening);
});
