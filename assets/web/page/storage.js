// The texts that outlast the page. Any of these throws where the browser blocks them.

/** Editors in different folders of one site keep apart. */
const PREFIX = `gridstep:${new URL(".", location.href).pathname}:`;
const PAGE_LOCK = `${PREFIX}page:`;

export function keys() {
  const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return ours.map((key) => key.slice(PREFIX.length));
}

/** @param {string} key */
export function get(key) {
  return localStorage.getItem(PREFIX + key);
}

/**
 * @param {string} key
 * @param {string} value
 */
export function set(key, value) {
  localStorage.setItem(PREFIX + key, value);
}

/** @param {string} key */
export function remove(key) {
  localStorage.removeItem(PREFIX + key);
}

export function newName() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6).padEnd(4, "0");
}

const name = newName();
/** @type {string[]} */
let others = [];

export function pageName() {
  return name;
}

export function otherPages() {
  return others;
}

/**
 * Starts the editor while no other page does, and once it is known which are open. Each holds a
 * lock, which the browser frees however the page ends.
 *
 * Without locks, as on plain HTTP, a page takes the others' recovery copies as abandoned. They
 * notice and write them again, so their work shows twice, and none is lost.
 * @param {() => Promise<void>} start
 */
export async function inTurn(start) {
  const locks = navigator.locks;
  if (!(await locks?.query().catch(() => undefined))) return start();
  await locks.request(`${PREFIX}starting`, async () => {
    const held = (await locks.query()).held?.map((lock) => lock.name ?? "") ?? [];
    others = held.filter((it) => it.startsWith(PAGE_LOCK)).map((it) => it.slice(PAGE_LOCK.length));
    await new Promise((granted) => {
      locks.request(PAGE_LOCK + name, () => new Promise(() => granted(undefined)));
    });
    await start();
  });
}
