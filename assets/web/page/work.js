// Runs the editor's background work in short turns on the page's one thread.
//
// At a progress check that finds its turn over, work calls `setAside`, which returns in a later
// turn. The browser suspends the WebAssembly stack meanwhile (JSPI). One that cannot is given a
// larger build, which unwinds and rewinds the stack itself (Binaryen's Asyncify). Rust keeps a
// second stack in memory, which is copied out, so any number of pieces of work can be under way.

const TURN_MILLISECONDS = 12;
/** Where drawing is slow, a turn is as long as the page's was, up to this. */
const LONGEST_TURN_MILLISECONDS = 50;
const DELAY_MILLISECONDS = 50;
/** Room below Rust's stack, where Asyncify keeps the locals of the functions that it unwinds. */
const LOCALS_BYTES = 64 << 10;
const UNWINDING = 1;
const REWINDING = 2;

export const CAN_SUSPEND = "Suspending" in WebAssembly;

/**
 * @typedef {object} Work
 * @property {number} number
 * @property {number} [began]
 * @property {number} busy The milliseconds that its turns have taken.
 * @property {number} delay Until its next turn.
 * @property {{ stack: Uint8Array, resume: () => void }} [aside] As it was last set aside.
 */

/** @type {Program} */
let program;
/** Of Rust's stack. A turn begins with nothing else on it. */
let stackTop = 0;
/** @type {Work[]} */
const ready = [];
/** @type {{ work: Work, began: number, ends: number } | undefined} */
let turn;
let lastTurnEnded = 0;
let isStopped = false;
/** All that has needed a second turn, and is not done. @type {Set<Work>} */
const long = new Set();

// Unlike a timer, a message comes at once, even in a hidden page.
const bell = new MessageChannel();

/** @param {Program} loaded */
export function useProgram(loaded) {
  [program, stackTop] = [loaded, loaded.__stack_pointer.value];
  bell.port1.onmessage = () => isStopped || beginTurn(/** @type {Work} */ (ready.shift()));
}

export function stopWork() {
  isStopped = true;
}

/** @param {Work} work */
function queue(work) {
  const makeReady = () => {
    ready.push(work);
    bell.port2.postMessage(null);
  };
  if (work.delay > 0) setTimeout(makeReady, work.delay);
  else makeReady();
}

/**
 * @param {number} number
 * @param {number} delay
 */
export function schedule(number, delay) {
  queue({ number, delay, busy: 0 });
}

export function isLongWorkUnderWay() {
  return [...long].some((work) => work.delay === 0);
}

export function isTurnOver() {
  return turn !== undefined && performance.now() >= turn.ends;
}

export function delayNextTurn() {
  if (turn) turn.work.delay = DELAY_MILLISECONDS;
  return turn !== undefined;
}

/** @param {Work} work */
function beginTurn(work) {
  const began = performance.now();
  const owed = work.aside ? Math.min(began - lastTurnEnded, LONGEST_TURN_MILLISECONDS) : 0;
  turn = { work, began, ends: began + Math.max(owed, TURN_MILLISECONDS) };
  work.began ??= began;
  work.delay = 0;
  if (work.aside) {
    const bottom = stackTop - work.aside.stack.length;
    new Uint8Array(program.memory.buffer).set(work.aside.stack, bottom);
    program.__stack_pointer.value = bottom + LOCALS_BYTES;
    work.aside.resume();
  } else if (CAN_SUSPEND) {
    WebAssembly.promising(program.runWork)(work.number).then(() => endTurn());
  } else {
    runUntilUnwound(work.number);
  }
}

/** @param {() => void} [resume] There is none for work that is done. */
function endTurn(resume) {
  const { work, began } = /** @type {NonNullable<typeof turn>} */ (turn);
  [turn, lastTurnEnded] = [undefined, performance.now()];
  work.busy += lastTurnEnded - began;
  if (resume) {
    work.aside = { stack: new Uint8Array(program.memory.buffer).slice(locals(), stackTop), resume };
    program.__stack_pointer.value = stackTop;
    long.add(work);
    queue(work);
  } else if (long.delete(work)) {
    // For the browser's profiler, and the benchmark.
    performance.measure("long work", { start: work.began, detail: { busy: work.busy } });
    performance.clearMeasures();
  }
}

function locals() {
  return program.__stack_pointer.value - LOCALS_BYTES;
}

/** @param {number} number */
function runUntilUnwound(number) {
  program.runWork(number);
  if (program.asyncify_get_state() !== UNWINDING) return endTurn();
  program.asyncify_stop_unwind();
  endTurn(() => {
    program.asyncify_start_rewind(locals());
    runUntilUnwound(number);
  });
}

/** It is called a second time when the stack has been rewound to its caller. */
function unwind() {
  if (program.asyncify_get_state() === REWINDING) return program.asyncify_stop_rewind();
  // Asyncify reads where it may write from the first two words.
  new Uint32Array(program.memory.buffer, locals(), 2).set([locals() + 8, locals() + LOCALS_BYTES]);
  program.asyncify_start_unwind(locals());
}

export const setAside = CAN_SUSPEND
  ? new WebAssembly.Suspending(() => new Promise((resume) => endTurn(() => resume(undefined))))
  : unwind;
