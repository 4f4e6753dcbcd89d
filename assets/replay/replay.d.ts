// What an exported page holds. src/render/export/page/data.rs writes it, and explains each field.

interface Replay {
  rows: number;
  cols: number;
  stride: number;
  spaced: boolean;
  hideAnswer: boolean;
  concealedVerdict: string;
  answer: string;
  positions: string[];
  opening: number;
  phases: number[];
  speeds: [speed: number, name: string][];
  speed: number;
  scales: Scale[];
  largestCell: number;
  rulerRoom: [top: number, left: number];
  rulingColour: string;
  routeColour: string;
  underlay: Underlay | null;
  styles: CellStyle[];
  legend: LegendItem[];
  caption: string;
  bars: { end: number; parts: [colour: string, height: number][] }[];
  runs: RunSteps[];
}

type Tick = [at: number, text: string];

interface Underlay {
  png: string;
  matrix: [number, number, number, number, number, number];
  opacity: number;
  /** The PNG, once the page has decoded it. */
  image?: HTMLImageElement;
}

interface Scale {
  leastCell: number;
  ruled: boolean;
  wall: number;
  contents: number | null;
  routeWidth: number;
  focus: Drawing[];
  pins: Drawing[];
  pinSide: number;
  rulers: [rows: Tick[], cols: Tick[]];
}

interface CellStyle {
  fill: string;
  flat: string;
  letter: string;
  closed: boolean;
  contents: { under: Drawing[]; over: Drawing[]; legend: number | null }[];
}

interface LegendItem {
  name: string;
  sign: Drawing[];
}

interface RunSteps {
  title: string;
  boardName: string;
  verdict: [tone: string, headline: string, detail: string] | null;
  pseudocode: string[];
  labels: string[];
  queueTitle: string | null;
  steps: Step[];
}

interface Step {
  sentence: string;
  aside: string;
  phase: string;
  line: number | null;
  focus: [row: number, col: number] | null;
  figures: string[];
  queue: [cell: string, remark: string][];
  queueRest: string;
  legend: number[];
  changes: number[];
  routes: [kept: number, added: number[]][];
  plainRoutes: number;
  journeys: [lines: Drawing[], tags: Drawing[]];
}

type Drawing =
  | { path: string; width: number; colour: string; parsed?: Path2D }
  | { text: string; x: number; y: number; size: number; bold: boolean; room?: number; colour: string };
