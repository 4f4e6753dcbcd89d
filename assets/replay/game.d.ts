// What a page to play also holds. src/render/export/page/game.rs writes it, and explains each field.

interface Replay {
  game?: Game;
}

interface Game {
  styles: CellStyle[];
  rounds: number[][];
  legend: LegendItem[];
  items: Item[];
  holdables: LegendItem[];
  directions: { by: [row: number, col: number]; name: string; keys: string[] }[];
  cells: number[];
  captionOf: number[];
  exits: number[];
  captions: Caption[];
  moves: number[];
  costs: number[];
  best: { moves: number; cost: number } | null;
  words: Record<string, string>;
}

interface Caption {
  tone: "neutral" | "good" | "bad";
  headline: string;
  inventory: string;
  onward: boolean;
  doorway: boolean;
}

interface Item {
  cell: number;
  group: number;
  held: number | null;
  spentStyle: number;
}
