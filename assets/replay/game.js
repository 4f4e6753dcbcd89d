// The part of the page on which the reader plays, until they ask for the replay.
/* global Board, Walk, element, select, signCanvas */
/* exported startGame */
"use strict";

/** In CSS pixels. A board whose cells would be smaller is enlarged, and follows the reader. */
const LEAST_PLAYABLE_CELL = 16;
const LONGEST_ENLARGED_SIDE = 1400;
const LEAST_SWIPE = 24;

class GameView {
  /**
   * @param {Replay} replay
   * @param {Game} game
   */
  constructor(replay, game) {
    this.replay = replay;
    this.game = game;
    this.walk = new Walk(game, replay.cols);
    this.isEnlarged = true;
    this.canvas = /** @type {HTMLCanvasElement} */ (select("#field .cells"));
    const bare = { legend: [], routes: [], plainRoutes: 0, journeys: [[], []] };
    const rounds = game.rounds.map((changes) => /** @type {Step} */ (/** @type {unknown} */ ({ ...bare, changes })));
    this.board = new Board({ ...replay, styles: game.styles }, rounds, this.canvas);
    select("#game-legend").append(...game.legend.map(({ sign, name }) => element("li", signCanvas(sign), name)));
    select("#player").style.background = replay.routeColour;
  }

  /** @param {boolean} isRefused Whether the last move tried was not allowed. */
  show(isRefused = false) {
    const found = this.walk.pickedUp();
    document.documentElement.style.setProperty("--header", `${select("header").offsetHeight}px`);
    this.showWords(found, isRefused);
    this.fit();
    this.draw(new Set(found.map((item) => item.group)));
  }

  /**
   * @param {Item[]} found
   * @param {boolean} isRefused
   */
  showWords(found, isRefused) {
    const { game, walk, replay } = this;
    const { tone, headline, inventory } = walk.caption;
    const rounded = (/** @type {number} */ cost) => String(Math.round(cost * 100) / 100);
    const { best, words } = game;
    const isBest = best !== null && walk.last.cost <= best.cost * (1 + 1e-12);
    const ending = tone === "good" ? (isBest ? words.best : words.notBest) : best === null ? words.hopeless : words.lost;
    select("#outcome").className = `verdict ${tone}`;
    select("#outcome b").textContent = headline;
    select("#outcome p").textContent = tone !== "neutral" ? ending : isRefused ? words.refused : words.howTo;
    const isSecret = replay.hideAnswer && tone === "neutral";
    const known = (/** @type {string | null} */ figure) => (isSecret ? "?" : (figure ?? "–"));
    select("#moves").textContent = String(walk.moves);
    select("#best-moves").textContent = known(best && String(best.moves));
    select("#cost").textContent = rounded(walk.last.cost);
    select("#best-cost").textContent = known(best && rounded(best.cost));
    const isByCost = game.costs.some((cost) => cost !== 1);
    select("#costs").hidden = !isByCost;
    // The cheapest way need not be the shortest, so its moves would be no mark to beat.
    select("#moves-to-beat").hidden = isByCost;
    const held = game.holdables.flatMap(({ sign, name }, index) => {
      const count = found.filter((item) => item.held === index).length;
      return count > 0 ? [element("li", signCanvas(sign), count > 1 ? `${name} × ${count}` : name)] : [];
    });
    select("#held").replaceChildren(...held, ...(inventory ? [element("li", inventory)] : []));
    select("#held").hidden = game.holdables.length === 0 && game.captions.every((caption) => !caption.inventory);
    select("#give-up").textContent = tone === "neutral" ? words.giveUp : words.watch;
    select("#undo").setAttribute("aria-disabled", String(walk.choices.length === 0));
    const [row, col] = walk.place();
    this.canvas.setAttribute("aria-label", `${words.place} ${row},${col}`);
  }

  /** Sizes the board, and keeps the reader in view. */
  fit() {
    const { rows, cols, largestCell } = this.replay;
    const [frame, field] = [select("#frame"), select("#field")];
    const fitting = Math.min(frame.clientWidth / cols, frame.clientHeight / rows, largestCell);
    const enlarged = Math.min(1.5 * LEAST_PLAYABLE_CELL, LONGEST_ENLARGED_SIDE / Math.max(rows, cols));
    const canEnlarge = fitting < Math.min(LEAST_PLAYABLE_CELL, enlarged);
    const cell = canEnlarge && this.isEnlarged ? enlarged : fitting;
    select("#whole").hidden = !canEnlarge;
    select("#whole").setAttribute("aria-pressed", String(!this.isEnlarged));
    const [row, col] = this.walk.place();
    /** @type {(at: number, count: number, room: number) => number} */
    const offset = (at, count, room) => {
      const spare = room - count * cell;
      return Math.round(spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, room / 2 - (at + 0.5) * cell)));
    };
    Object.assign(field.style, {
      width: `${cols * cell}px`,
      height: `${rows * cell}px`,
      left: `${offset(col, cols, frame.clientWidth)}px`,
      top: `${offset(row, rows, frame.clientHeight)}px`,
    });
    Object.assign(select("#player").style, {
      width: `${Math.max(0.56 * cell, 11)}px`,
      left: `${(100 * (col + 0.5)) / cols}%`,
      top: `${(100 * (row + 0.5)) / rows}%`,
    });
  }

  /** @param {Set<number>} groups Those of the items that are spent. */
  draw(groups) {
    const { board, walk, game } = this;
    board.seek(walk.trail.length - 1);
    const scale = board.scale();
    const places = walk.trail.map(({ state }) => walk.place(state));
    const path = places.map(([row, col], index) => {
      const before = places[index - 1];
      const isNext = before && Math.abs(before[0] - row) <= 1 && Math.abs(before[1] - col) <= 1;
      return `${isNext ? "L" : "M"}${col + 0.5} ${row + 0.5}`;
    });
    const line = { path: path.join(""), width: scale.routeWidth, colour: `${this.replay.routeColour}90` };
    const unspent = board.cells;
    board.cells = unspent.slice();
    const spent = game.items.filter((item) => groups.has(item.group));
    spent.forEach((item) => (board.cells[item.cell] = item.spentStyle));
    board.draw(scale, [line]);
    board.cells = unspent;
    const pins = /** @type {HTMLCanvasElement} */ (select("#field .pins"));
    const pale = spent.map((item) => item.cell);
    board.drawPins(scale, pins, pale);
  }
}

/**
 * A tap or a click walks towards its cell, and a swipe makes one move.
 * @param {GameView} view
 */
function listenToPointer(view) {
  const { walk, game, replay, canvas } = view;
  /** @type {PointerEvent | null} */
  let press = null;
  select("#frame").addEventListener("pointerdown", (event) => (press = event.isPrimary && event.button === 0 ? event : null));
  addEventListener("pointercancel", () => (press = null));
  addEventListener("pointerup", (event) => {
    if (press?.pointerId !== event.pointerId) return;
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    press = null;
    if (Math.hypot(x, y) >= LEAST_SWIPE) {
      const agreements = game.directions.map(({ by }) => (by[0] * y + by[1] * x) / Math.hypot(...by));
      return view.show(!walk.go(agreements.indexOf(Math.max(...agreements))));
    }
    const { left, top, width } = canvas.getBoundingClientRect();
    const cell = width / replay.cols;
    view.show(!walk.goTowards(Math.floor((event.clientY - top) / cell), Math.floor((event.clientX - left) / cell)));
  });
}

/**
 * @param {Replay} replay
 * @param {Game} game
 * @param {Player} player
 */
function startGame(replay, game, player) {
  const view = new GameView(replay, game);
  const { walk } = view;
  const isPlaying = () => document.body.classList.contains("playing");
  /** @type {[button: HTMLElement, keys: string[], action: () => boolean | void][]} */
  const commands = [
    [select("#undo"), ["z", "u", "backspace"], () => walk.undo()],
    [select("#restart"), ["r"], () => walk.restart()],
    [select("#whole"), ["m"], () => void (view.isEnlarged = !view.isEnlarged)],
  ];
  game.directions.forEach(({ by, name, keys }, direction) => {
    const button = element("button");
    button.title = button.ariaLabel = name;
    button.style.gridArea = `${by[0] + 2} / ${by[1] + 2}`;
    button.style.setProperty("--angle", `${Math.atan2(...by)}rad`);
    button.replaceChildren(/** @type {HTMLTemplateElement} */ (select("#arrow")).content.cloneNode(true));
    select("#pad").append(button);
    commands.push([button, keys, () => walk.go(direction)]);
  });
  for (const [button, , action] of commands) button.addEventListener("click", () => view.show(action() === false));

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (!isPlaying()) return;
    // The replay's keys must wait their turn.
    event.stopImmediatePropagation();
    const key = event.key.toLowerCase();
    const command = commands.find(([, keys]) => keys.includes(key));
    if (!command || event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z")) return;
    event.preventDefault();
    view.show(command[2]() === false);
  };
  addEventListener("keydown", onKey, { capture: true });
  listenToPointer(view);
  select("#give-up").addEventListener("click", () => {
    document.body.classList.remove("playing");
    player.goTo(0);
    player.playOrPause();
  });
  select("#play-again").addEventListener("click", () => {
    player.pause();
    document.body.classList.add("playing");
    view.show();
  });
  addEventListener("resize", () => isPlaying() && view.show());
  select("#game").hidden = false;
  view.show();
}
