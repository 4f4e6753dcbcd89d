// What an exported page holds. src/render/export/page/data.rs writes it, and explains each field.

interface Film {
  rows: number;
  cols: number;
  stride: number;
  spaced: boolean;
  hideAnswer: boolean;
  stops: string[];
  opening: number;
  beats: number[];
  styles: CellStyle[];
  pins: [cell: number, style: CellStyle][];
  legend: [name: string, style: CellStyle][];
  routeColour: string;
  caption: string;
  bars: { end: number; parts: [colour: string, height: number][] }[];
  reels: Reel[];
}

interface Reel {
  title: string;
  verdict: [tone: string, headline: string, detail: string] | null;
  pseudocode: string[];
  labels: string[];
  shots: Shot[];
}

interface Shot {
  step: string;
  sentence: string;
  aside: string;
  beat: string;
  line: number | null;
  focus: number | null;
  figures: string[];
  changes: number[];
  routes: [kept: number, added: number[]][];
}

interface CellStyle {
  fill: string;
  flat: string;
  letter: string;
  marker: boolean;
  glyph: Drawing[];
}

type Drawing =
  | { path: string; width: number; colour: string }
  | { text: string; x: number; y: number; size: number; bold: boolean; colour: string };
