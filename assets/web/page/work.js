// Runs the editor's background work in short turns on the page's one thread.
//
// Work calls `pause` at each of its progress checks. When its turn is up, that unwinds the
// WebAssembly stack by Binaryen's Asyncify, and a later turn rewinds it. Rust keeps a second stack
// in memory, which is copied out meanwhile, so any number of pieces of work can be under way.

const TURN_MILLISECONDS = 12;
/** Where drawing is slow, a turn is as long as the page's was, up to this. */
const LONGEST_TURN_MILLISECONDS = 50;
const SLEEP_MILLISECONDS = 50;
/** Room below Rust's stack for the locals of the functions that are unwound. */
const LOCALS_BYTES = 64 << 10;
const UNWINDING = 1;
const REWINDING = 2;

/**
 * @typedef {object} Work
 * @property {number} number
 * @property {number} [began]
 * @property {number} busy The milliseconds that its turns have taken.
 * @property {number} delay Until its next turn.
 * @property {Uint8Array} [stacks] Both of them, while it is set aside.
 */

/** @type {Program} */
let program;
/** @type {Work[]} */
const ready = [];
/** @type {Work | undefined} */
let running;
let turnEnds = 0;
let lastTurnEnded = 0;
let isStopped = false;

// Unlike a timer, a message comes at once, even in a hidden page.
const bell = new MessageChannel();

/** @param {Program} loaded */
export function useProgram(loaded) {
  program = loaded;
  bell.port1.onmessage = () => isStopped || takeTurn(/** @type {Work} */ (ready.shift()));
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

/** @param {Work} work */
function takeTurn(work) {
  // A turn begins with nothing else on the stack, so each finds its top at the same address.
  const pointer = program.__stack_pointer;
  const top = pointer.value;
  const began = performance.now();
  if (work.stacks) {
    const locals = top - work.stacks.length;
    new Uint8Array(program.memory.buffer).set(work.stacks, locals);
    pointer.value = locals + LOCALS_BYTES;
    program.asyncify_start_rewind(locals);
  }
  const owed = work.stacks ? Math.min(began - lastTurnEnded, LONGEST_TURN_MILLISECONDS) : 0;
  [running, turnEnds] = [work, began + Math.max(owed, TURN_MILLISECONDS)];
  program.runWork(work.number);
  [running, lastTurnEnded] = [undefined, performance.now()];
  work.busy += lastTurnEnded - began;
  work.began ??= began;
  if (program.asyncify_get_state() === UNWINDING) {
    program.asyncify_stop_unwind();
    work.stacks = new Uint8Array(program.memory.buffer).slice(pointer.value - LOCALS_BYTES, top);
    pointer.value = top;
    queue(work);
  } else if (work.stacks) {
    // For the browser's profiler, and the benchmark.
    performance.measure("long work", { start: work.began, detail: { busy: work.busy } });
    performance.clearMeasures();
  }
}

/**
 * It is called a second time when the stack has been rewound to its caller.
 * @param {boolean} isDue
 * @param {number} delay
 */
function setAside(isDue, delay) {
  if (!running) return false;
  if (program.asyncify_get_state() === REWINDING) {
    program.asyncify_stop_rewind();
  } else if (isDue) {
    const end = program.__stack_pointer.value;
    const locals = end - LOCALS_BYTES;
    // Asyncify reads where it may write from the first two words.
    new Uint32Array(program.memory.buffer, locals, 2).set([locals + 8, end]);
    program.asyncify_start_unwind(locals);
    running.delay = delay;
  }
  return true;
}

export function pause() {
  setAside(performance.now() >= turnEnds, 0);
}

export function sleep() {
  return setAside(true, SLEEP_MILLISECONDS);
}
