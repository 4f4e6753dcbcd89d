// The reader's moves. They follow the list that the page was given, so no rule is written here.
/* exported Walk */
"use strict";

class Walk {
  /**
   * @param {Game} game
   * @param {number} cols
   */
  constructor(game, cols) {
    this.game = game;
    this.cols = cols;
    /** Where each state's moves begin in the list. */
    this.firstMoves = new Uint32Array(game.exits.length + 1);
    game.exits.forEach((count, state) => (this.firstMoves[state + 1] = this.firstMoves[state] + count));
    /** Every state so far, with what it has cost. */
    this.trail = [{ state: 0, cost: 0 }];
    /**
     * The length of the trail before each key or tap, which may make several moves.
     * @type {number[]}
     */
    this.choices = [];
  }

  get last() {
    return this.trail[this.trail.length - 1];
  }

  /** @returns {Caption} */
  get caption() {
    return this.game.captions[this.game.captionOf[this.last.state]];
  }

  get moves() {
    const { captions, captionOf } = this.game;
    const passed = this.trail.slice(1, -1).filter(({ state }) => captions[captionOf[state]].doorway);
    return this.trail.length - 1 - passed.length;
  }

  /**
   * @param {number} state
   * @returns {[row: number, col: number]}
   */
  place(state = this.last.state) {
    const cell = this.game.cells[state];
    return [Math.floor(cell / this.cols), cell % this.cols];
  }

  /**
   * Makes one move, if it is listed.
   * @param {number} direction
   */
  step(direction) {
    const { moves, costs } = this.game;
    const { state, cost } = this.last;
    for (let at = 3 * this.firstMoves[state]; at < 3 * this.firstMoves[state + 1]; at += 3) {
      if (moves[at] !== direction) continue;
      this.trail.push({ state: state + moves[at + 1], cost: cost + costs[moves[at + 2]] });
      return true;
    }
    return false;
  }

  /**
   * One move, and more the same way for as long as it is not the reader's to stop. Says whether
   * any was made.
   * @param {number} direction
   * @param {() => boolean} goesOn
   */
  go(direction, goesOn = () => false) {
    const before = this.trail.length;
    while (this.step(direction) && (this.caption.onward || goesOn())) {
      // Portals can make a loop of cells at which nobody stops.
      if (this.trail.length - before > this.game.cells.length) break;
    }
    if (this.trail.length > before) this.choices.push(before);
    return this.trail.length > before;
  }

  /**
   * Goes straight towards a cell, until level with it or stopped.
   * @param {number} row
   * @param {number} col
   */
  goTowards(row, col) {
    const left = () => [row - this.place()[0], col - this.place()[1]];
    const [down, across] = left();
    const slant = Math.abs(down) - Math.abs(across);
    const isDiagonal = slant === 0 && this.game.directions.length > 4;
    const [y, x] = [slant > 0 || isDiagonal ? Math.sign(down) : 0, slant > 0 ? 0 : Math.sign(across)];
    const direction = this.game.directions.findIndex(({ by }) => by[0] === y && by[1] === x);
    return this.go(direction, () => {
      const [before, here] = this.trail.slice(-2).map(({ state }) => this.place(state));
      const hasJumped = here[0] !== before[0] + y || here[1] !== before[1] + x;
      return !hasJumped && left()[0] * y + left()[1] * x > 0;
    });
  }

  undo() {
    this.trail.length = this.choices.pop() ?? 1;
  }

  restart() {
    this.choices = [];
    this.undo();
  }

  /** @returns {Item[]} What lay in the cells that were passed, once each. */
  pickedUp() {
    const passed = new Set(this.trail.map(({ state }) => this.game.cells[state]));
    const found = this.game.items.filter((item) => item.held !== null && passed.has(item.cell));
    return [...new Map(found.map((item) => [item.group, item])).values()];
  }
}
