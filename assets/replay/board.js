// One run's board: winding it to a shot, and drawing it.
/* exported Board, fittedContext, glyphSprite */
"use strict";

/** The CSS pixels that a cell needs to carry a glyph, and to be ruled. */
const GLYPH_CELL = 14;
const RULED_CELL = 8;
const PIN_SIDE = 22;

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
 * A style's glyph on a clear square.
 * @param {CellStyle} style
 * @param {number} side
 * @returns {HTMLCanvasElement}
 */
function glyphSprite(style, side) {
  const context = sizedContext(document.createElement("canvas"), side, side);
  context.textAlign = "center";
  for (const drawing of style.glyph) {
    context.fillStyle = context.strokeStyle = drawing.colour;
    if ("text" in drawing) {
      context.resetTransform();
      context.font = `${drawing.bold ? 600 : 400} ${drawing.size * side}px Inter, system-ui, sans-serif`;
      context.fillText(drawing.text, drawing.x * side, (drawing.y + 0.364 * drawing.size) * side);
      continue;
    }
    context.setTransform(side, 0, 0, side, 0, 0);
    context.lineWidth = drawing.width;
    context[drawing.width > 0 ? "stroke" : "fill"](new Path2D(drawing.path));
  }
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
   * @param {Film} film
   * @param {Shot[]} shots
   * @param {HTMLCanvasElement} canvas
   */
  constructor(film, shots, canvas) {
    this.film = film;
    this.shots = shots;
    this.canvas = canvas;
    /** The last shot that has been applied to the cells. */
    this.shown = -1;
    this.cells = new Uint32Array(film.rows * film.cols);
    this.fills = packedColours(film.styles.map((style) => style.fill));
    this.flats = packedColours(film.styles.map((style) => style.flat));
    this.ground = sizedContext(document.createElement("canvas"), film.cols, film.rows);
    /** @type {Map<CellStyle, HTMLCanvasElement>} */
    this.sprites = new Map();
  }

  /** @param {number} stop */
  seek(stop) {
    const target = Math.min(stop, this.shots.length - 1);
    while (this.shown !== target) {
      const { changes } = this.shots[this.shown < target ? ++this.shown : this.shown--];
      for (let at = 0, cell = 0; at < changes.length; at += 2) {
        cell += changes[at];
        this.cells[cell] ^= changes[at + 1];
      }
    }
  }

  /** @returns {string} */
  text() {
    const { rows, cols, styles, spaced } = this.film;
    const letters = Array.from(this.cells, (style) => styles[style].letter);
    const lines = Array.from({ length: rows }, (_, row) => letters.slice(row * cols, (row + 1) * cols));
    return lines.map((line) => line.join(spaced ? " " : "") + "\n").join("");
  }

  /**
   * The corners of a route, gathered from the shots that added them.
   * @param {number} index
   * @returns {number[]}
   */
  route(index) {
    const pieces = [];
    for (let shot = this.shown, wanted = Infinity; wanted > 0; shot--) {
      const [kept, added] = this.shots[shot].routes[index];
      if (kept < wanted) {
        pieces.push(added.slice(0, wanted - kept));
        wanted = kept;
      }
    }
    return pieces.reverse().flat();
  }

  draw() {
    const { film, canvas } = this;
    const context = fittedContext(canvas);
    const side = canvas.width / film.cols;
    const hasGlyphs = film.stride === 1 && side >= GLYPH_CELL * devicePixelRatio;
    this.drawGround(context, hasGlyphs ? this.fills : this.flats);
    if (hasGlyphs) this.drawGlyphs(context, side, false);
    this.drawRoutes(context, side);
    if (hasGlyphs) this.drawGlyphs(context, side, true);
    else film.pins.forEach(([cell, style]) => this.drawGlyph(context, cell, style, PIN_SIDE * devicePixelRatio));
    this.drawFocus(context, side);
  }

  /**
   * @param {number} cell
   * @returns {[number, number]}
   */
  centre(cell) {
    const { rows, cols } = this.film;
    const { width, height } = this.canvas;
    return [((cell % cols) + 0.5) * (width / cols), (Math.floor(cell / cols) + 0.5) * (height / rows)];
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Uint32Array} colours
   */
  drawGround(context, colours) {
    const { rows, cols } = this.film;
    const { width, height } = this.canvas;
    const pixels = new Uint8ClampedArray(this.cells.map((style) => colours[style]).buffer);
    this.ground.putImageData(new ImageData(pixels, cols), 0, 0);
    context.imageSmoothingEnabled = width < 2 * cols;
    context.drawImage(this.ground.canvas, 0, 0, width, height);
    context.imageSmoothingEnabled = true;
    if (width < cols * RULED_CELL * devicePixelRatio) return;
    context.fillStyle = "#39415A1C";
    for (let row = 1; row < rows; row++) context.fillRect(0, Math.round((row * height) / rows), width, 1);
    for (let col = 1; col < cols; col++) context.fillRect(Math.round((col * width) / cols), 0, 1, height);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} side
   * @param {boolean} markers
   */
  drawGlyphs(context, side, markers) {
    this.cells.forEach((index, cell) => {
      const style = this.film.styles[index];
      if (style.glyph.length > 0 && style.marker === markers) this.drawGlyph(context, cell, style, side);
    });
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} cell
   * @param {CellStyle} style
   * @param {number} side
   */
  drawGlyph(context, cell, style, side) {
    let sprite = this.sprites.get(style);
    if (sprite?.width !== Math.round(side)) {
      sprite = glyphSprite(style, Math.round(side));
      this.sprites.set(style, sprite);
    }
    // An enlarged marker at the edge moves inwards, so that all of it shows.
    const [x, y] = this.centre(cell).map((middle, axis) => {
      const room = (axis === 0 ? this.canvas.width : this.canvas.height) - side;
      return Math.round(Math.min(Math.max(middle - side / 2, 0), room));
    });
    context.drawImage(sprite, x, y);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} side
   */
  drawRoutes(context, side) {
    context.strokeStyle = this.film.routeColour;
    context.lineWidth = Math.max(0.14 * side, 1.5 * devicePixelRatio);
    for (const index of this.shots[this.shown].routes.keys()) {
      context.beginPath();
      for (const cell of this.route(index)) context.lineTo(...this.centre(cell));
      context.stroke();
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} side
   */
  drawFocus(context, side) {
    const { focus } = this.shots[this.shown];
    const isOver = this.shown === this.shots.length - 1;
    if (isOver || focus === null || this.film.styles[this.cells[focus]].marker) return;
    const radius = Math.max(0.17 * side, 3.5 * devicePixelRatio);
    context.beginPath();
    context.arc(...this.centre(focus), radius, 0, 2 * Math.PI);
    context.fillStyle = this.film.routeColour;
    context.fill();
    context.strokeStyle = "white";
    context.lineWidth = radius / 3;
    context.stroke();
  }
}
