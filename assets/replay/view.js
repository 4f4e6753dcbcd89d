// One run's part of the page: its board, rulers, legend and words.
/* global Board, signCanvas */
/* exported RunView, element, select */
"use strict";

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

class RunView {
  /**
   * @param {Replay} replay
   * @param {RunSteps} run
   */
  constructor(replay, run) {
    const template = /** @type {HTMLTemplateElement} */ (select("#run"));
    this.root = select(".run", document.importNode(template.content, true));
    this.replay = replay;
    this.run = run;
    const { rows, cols, rulerRoom, largestCell } = replay;
    const { style } = select(".picture", this.root);
    style.setProperty("--aspect", String(cols / rows));
    style.setProperty("--cols", String(cols));
    style.setProperty("--largest-cell", `${largestCell}px`);
    style.setProperty("--left", `${rulerRoom[1]}px`);
    style.setProperty("--top", `${rulerRoom[0]}px`);
    const canvas = /** @type {HTMLCanvasElement} */ (select("canvas", this.root));
    canvas.setAttribute("aria-label", run.boardName);
    this.board = new Board(replay, run.steps, canvas);
    /** The width of the board when its rulers and pins were last placed. */
    this.framedWidth = 0;
    this.lines = run.pseudocode.map((line) => element("li", line));
    this.figures = run.labels.map(() => element("dd"));
    select("h2", this.root).textContent = run.title;
    select(".code", this.root).append(...this.lines);
    select(".code", this.root).hidden = this.lines.length === 0;
    const tiles = run.labels.map((label, index) => element("div", element("dt", label), this.figures[index]));
    select(".figures", this.root).append(...tiles);
    select(".queue", this.root).hidden = run.queueTitle === null;
    select(".queue h3", this.root).textContent = run.queueTitle;
  }

  /**
   * @param {number} stop
   * @param {boolean} concealed
   */
  show(stop, concealed) {
    const { board, replay, root, run } = this;
    board.seek(stop);
    const scale = board.scale();
    this.showLegend(board.draw(scale));
    if (board.canvas.width !== this.framedWidth) this.showFrame(scale);
    const step = run.steps[board.shown];
    const [tone, headline, detail] = (!concealed && run.verdict) || ["concealed", replay.concealedVerdict, ""];
    select(".verdict", root).className = `verdict ${tone}`;
    select(".headline", root).textContent = headline;
    select(".detail", root).textContent = detail;
    // A run that ends before its rivals would tell its result in its last sentence.
    select(".sentence", root).textContent = concealed && step === run.steps.at(-1) ? "" : step.sentence;
    select(".aside", root).textContent = concealed ? "" : step.aside;
    this.lines.forEach((line, index) => line.classList.toggle("current", index === step.line));
    this.scrollToLine(step.line);
    this.figures.forEach((figure, index) => (figure.textContent = step.figures[index]));
    const queue = step.queue.map(([cell, remark]) => element("li", element("b", cell), element("span", remark)));
    select(".queue ol", root).replaceChildren(...queue);
    select(".queue p", root).textContent = step.queueRest;
  }

  /**
   * A traced program is longer than its box.
   * @param {number | null} index
   */
  scrollToLine(index) {
    const code = select(".code", this.root);
    const line = index === null ? undefined : this.lines[index];
    if (!line) return;
    const top = line.offsetTop - code.scrollTop;
    if (top < 0 || top + line.offsetHeight > code.clientHeight) code.scrollTop = line.offsetTop - code.clientHeight / 2;
  }

  /** @param {number[]} entries */
  showLegend(entries) {
    const items = entries.map((index) => {
      const { sign, name } = this.replay.legend[index];
      return sign.length > 0 ? element("li", signCanvas(sign), name) : element("li", name);
    });
    select(".legend", this.root).replaceChildren(...items);
  }

  /**
   * What is the same at every step.
   * @param {Scale} scale
   */
  showFrame(scale) {
    const { rows, cols, stride } = this.replay;
    this.framedWidth = this.board.canvas.width;
    this.board.drawPins(scale, /** @type {HTMLCanvasElement} */ (select(".pins", this.root)));
    const spans = scale.rulers.flatMap((numbers, axis) =>
      numbers.map(([at, text]) => {
        const span = element("span", text);
        span.className = ["row", "col"][axis];
        span.style.setProperty(["top", "left"][axis], `${(100 * at) / stride / [rows, cols][axis]}%`);
        return span;
      }),
    );
    select(".rulers", this.root).replaceChildren(...spans);
  }
}
