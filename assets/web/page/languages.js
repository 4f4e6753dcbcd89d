// The page's language, and the editor's translations, which are fetched only when wanted.

import { downloadOnce, VERSION_CACHE } from "./download.js";
import * as storage from "./storage.js";

const LAST_SPOKEN = "language";
const RETRY_MILLISECONDS = 10_000;

/** @type {Map<string, string>} */
const catalogues = new Map();
/** @type {Map<string, Promise<void>>} */
const requests = new Map();

export function locales() {
  return [...navigator.languages];
}

/** The editor decides its language, but the page has a few words to say before it runs. */
export function likelyLanguage() {
  try {
    const last = storage.get(LAST_SPOKEN);
    if (last) return last;
  } catch {
    // The editor reports a blocked storage.
  }
  const locale = locales().find((it) => /^(en|zh)\b/i.test(it)) ?? "en";
  return /^en/i.test(locale) ? "en" : /^zh-(hant|tw|hk|mo)\b/i.test(locale) ? "zh-Hant" : "zh-Hans";
}

/** @param {string} code */
export function setLanguage(code) {
  document.documentElement.lang = code;
  try {
    storage.set(LAST_SPOKEN, code);
  } catch {
    // Likewise.
  }
}

/**
 * It never fails: without its catalogue, the editor stays in the language that it has.
 * @param {string} code
 */
export function fetchCatalogue(code) {
  const request = async () => {
    try {
      const bytes = await downloadOnce(new URL(`${code}.po.brotli`, import.meta.url), VERSION_CACHE);
      catalogues.set(code, new TextDecoder().decode(bytes));
      dispatchEvent(new Event("catalogue"));
    } catch (error) {
      console.warn(error);
      setTimeout(() => requests.delete(code), RETRY_MILLISECONDS);
    }
  };
  if (code !== "en" && !requests.has(code)) requests.set(code, request());
  return requests.get(code);
}

/** @param {string} code */
export function catalogue(code) {
  fetchCatalogue(code);
  return catalogues.get(code);
}
