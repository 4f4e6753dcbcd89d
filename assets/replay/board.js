// One run's board: winding it to a step, and drawing what the replay says is on it.
/* exported Board, fittedContext, signCanvas */
"use strict";

/**
 * A blank context with a pixel for each of the screen's.
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
function fittedContext(canvas) {
  return sizedContext(canvas, canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 * @returns {CanvasRenderingContext2D}
 */
function sizedContext(canvas, width, height) {
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.lineCap = context.lineJoin = "round";
  return context;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Drawing[]} drawings In cells.
 * @param {number} side Of a cell.
 * @param {number} left
 * @param {number} top
 */
function paint(context, drawings, side, left, top) {
  for (const drawing of drawings) {
    context.fillStyle = context.strokeStyle = drawing.colour;
    if ("text" in drawing) {
      context.textAlign = "center";
      context.font = `${drawing.bold ? 600 : 400} ${drawing.size * side}px Inter, system-ui, sans-serif`;
      const room = drawing.room && drawing.room * side;
      context.fillText(drawing.text, left + drawing.x * side, top + (drawing.y + 0.364 * drawing.size) * side, room);
      continue;
    }
    context.setTransform(side, 0, 0, side, left, top);
    context.lineWidth = drawing.width;
    context[drawing.width > 0 ? "stroke" : "fill"]((drawing.parsed ??= new Path2D(drawing.path)));
    context.resetTransform();
  }
}

/**
 * A canvas keeps its colours in print and under forced colours, where a background would not.
 * @param {Drawing[]} sign
 * @returns {HTMLCanvasElement}
 */
function signCanvas(sign) {
  const side = Math.round(16 * Math.max(devicePixelRatio, 2));
  const context = sizedContext(document.createElement("canvas"), side, side);
  paint(context, sign, side, 0, 0);
  return context.canvas;
}

/**
 * Each colour as the four bytes of a pixel.
 * @param {string[]} colours
 * @returns {Uint32Array}
 */
function packedColours(colours) {
  const bytes = colours.flatMap((hex) => [...[1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)), 255]);
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}

class Board {
  /**
   * @param {Replay} replay
   * @param {Step[]} steps
   * @param {HTMLCanvasElement} canvas
   */
  constructor(replay, steps, canvas) {
    this.replay = replay;
    this.steps = steps;
    this.canvas = canvas;
    /** The last step that has been applied to the cells. */
    this.shown = -1;
    this.cells = new Uint32Array(replay.rows * replay.cols);
    this.fills = packedColours(replay.styles.map((style) => style.fill));
    this.flats = packedColours(replay.styles.map((style) => style.flat));
    this.ground = sizedContext(document.createElement("canvas"), replay.cols, replay.rows);
  }

  /** @param {number} stop */
  seek(stop) {
    const target = Math.min(stop, this.steps.length - 1);
    while (this.shown !== target) {
      const { changes } = this.steps[this.shown < target ? ++this.shown : this.shown--];
      for (let at = 0, cell = 0; at < changes.length; at += 2) {
        cell += changes[at];
        this.cells[cell] ^= changes[at + 1];
      }
    }
  }

  /** @returns {string} */
  text() {
    const { rows, cols, styles, spaced } = this.replay;
    const letters = Array.from(this.cells, (style) => styles[style].letter);
    const lines = Array.from({ length: rows }, (_, row) => letters.slice(row * cols, (row + 1) * cols));
    return lines.map((line) => line.join(spaced ? " " : "") + "\n").join("");
  }

  /**
   * The corners of a route, gathered from the steps that added them.
   * @param {number} index
   * @returns {number[]}
   */
  route(index) {
    const pieces = [];
    for (let step = this.shown, wanted = Infinity; wanted > 0; step--) {
      const [kept, added] = this.steps[step].routes[index];
      if (kept < wanted) {
        pieces.push(added.slice(0, wanted - kept));
        wanted = kept;
      }
    }
    return pieces.reverse().flat();
  }

  /** @returns {Scale} */
  scale() {
    const { cols, stride, scales } = this.replay;
    const cell = this.canvas.clientWidth / cols / stride;
    return scales.findLast((scale) => cell >= scale.leastCell) ?? scales[0];
  }

  /**
   * @param {Scale} scale
   * @param {Drawing[]} trail The way that a player has come.
   * @returns {number[]} The entries of the legend for what it drew.
   */
  draw(scale, trail = []) {
    const { rows, cols, stride, styles } = this.replay;
    const { focus, legend, routes, plainRoutes, journeys } = this.steps[this.shown];
    const context = fittedContext(this.canvas);
    const [width, height] = [this.canvas.width / cols, this.canvas.height / rows];
    const level = scale.contents;
    const contents = level === null ? [] : Array.from(this.cells, (style) => styles[style].contents[level]);
    const paintLayer = (/** @type {"under" | "over"} */ layer) =>
      contents.forEach((held, cell) => paint(context, held[layer], width, (cell % cols) * width, Math.floor(cell / cols) * height));

    if (scale.wall > 0) this.drawRooms(context, scale);
    else this.drawGround(context, level === null ? this.flats : this.fills, scale.ruled);
    this.drawUnderlay(context, width / stride, height / stride);
    paintLayer("under");
    this.drawRoutes(context, (scale.routeWidth * width) / stride, level === null ? routes.length : plainRoutes);
    if (level !== null) paint(context, journeys[0], width, 0, 0);
    paint(context, trail, width / stride, 0, 0);
    if (focus) paint(context, scale.focus, width / stride, (focus[1] * width) / stride, (focus[0] * height) / stride);
    paintLayer("over");
    if (level) paint(context, journeys[1], width, 0, 0);
    return [...new Set([...legend, ...contents.flatMap((held) => held.legend ?? [])])];
  }

  /**
   * Enlarged markers and labels have a canvas of their own, which reaches past the board's edges.
   * @param {Scale} scale
   * @param {HTMLCanvasElement} canvas
   * @param {number[]} spent The cells whose markers are pale.
   */
  drawPins(scale, canvas, spent = []) {
    const { cols, stride } = this.replay;
    const context = fittedContext(canvas);
    // A scroll bar may have narrowed the board since its cells were drawn.
    const width = this.canvas.clientWidth * devicePixelRatio;
    const margin = (canvas.width - width) / 2;
    const cell = width / cols / stride;
    paint(context, scale.pins, cell, margin, margin);
    const corner = (/** @type {number} */ at) => margin + (at + 0.5 - scale.pinSide / 2) * cell;
    const side = scale.pinSide * cell;
    context.beginPath();
    for (const at of spent) context.rect(corner(at % cols), corner(Math.floor(at / cols)), side, side);
    context.globalCompositeOperation = "source-atop";
    context.fillStyle = "#ffffffa0";
    context.fill();
    context.globalCompositeOperation = "source-over";
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Uint32Array} colours
   * @param {boolean} ruled
   */
  drawGround(context, colours, ruled) {
    const { rows, cols, rulingColour } = this.replay;
    const { width, height } = this.canvas;
    const pixels = new Uint8ClampedArray(this.cells.map((style) => colours[style]).buffer);
    this.ground.putImageData(new ImageData(pixels, cols), 0, 0);
    context.imageSmoothingEnabled = width < 2 * cols;
    context.drawImage(this.ground.canvas, 0, 0, width, height);
    if (!ruled) return;
    context.fillStyle = rulingColour;
    for (let row = 1; row < rows; row++) context.fillRect(0, Math.round((row * height) / rows), width, 1);
    for (let col = 1; col < cols; col++) context.fillRect(Math.round((col * width) / cols), 0, 1, height);
  }

  /**
   * The ground where even rows and columns are thin walls.
   * @param {CanvasRenderingContext2D} context
   * @param {Scale} scale
   */
  drawRooms(context, { wall, ruled }) {
    const { rows, cols, styles, rulingColour } = this.replay;
    const { width, height } = this.canvas;
    const pixels = Math.max(1, Math.round((wall * width) / cols));
    const edges = (/** @type {number} */ count, /** @type {number} */ length) =>
      Array.from({ length: count + 1 }, (_, at) => Math.round((((at & ~1) + 0.5) * length) / count - pixels / 2) + (at & 1) * pixels);
    const [xs, ys] = [edges(cols, width), edges(rows, height)];
    context.fillStyle = "#fff";
    context.fillRect(0, 0, width, height);
    this.cells.forEach((style, cell) => {
      const [row, col] = [Math.floor(cell / cols), cell % cols];
      const [across, down] = [xs[col + 1] - xs[col], ys[row + 1] - ys[row]];
      context.fillStyle = styles[style].fill;
      context.fillRect(xs[col], ys[row], across, down);
      if (!ruled || row % 2 === col % 2 || styles[style].closed) return;
      context.fillStyle = rulingColour;
      if (row % 2 === 0) context.fillRect(xs[col], ys[row] + (pixels >> 1), across, 1);
      else context.fillRect(xs[col] + (pixels >> 1), ys[row], 1, down);
    });
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} width Of a cell.
   * @param {number} height
   */
  drawUnderlay(context, width, height) {
    const { underlay } = this.replay;
    if (!underlay?.image) return;
    context.save();
    context.scale(width, height);
    context.transform(...underlay.matrix);
    context.globalAlpha = underlay.opacity;
    context.imageSmoothingEnabled = true;
    context.imageSmoothingQuality = "high";
    context.drawImage(underlay.image, 0, 0);
    context.restore();
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} lineWidth
   * @param {number} count
   */
  drawRoutes(context, lineWidth, count) {
    const { rows, cols, routeColour } = this.replay;
    const { width, height } = this.canvas;
    context.strokeStyle = routeColour;
    context.lineWidth = lineWidth;
    for (let index = 0; index < count; index++) {
      context.beginPath();
      for (const cell of this.route(index)) {
        context.lineTo(((cell % cols) + 0.5) * (width / cols), (Math.floor(cell / cols) + 0.5) * (height / rows));
      }
      context.stroke();
    }
  }
}
