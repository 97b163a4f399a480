// Local storage; where a browser forbids it, memory that lasts as long as the page.

/** @typedef {"session" | "logouts" | "choices" | "preferences" | "notes" | "drafts" | "boards" | "subscription"} Key */

/** @type {Map<Key, unknown>} */
const unsaved = new Map();

/**
 * @param {Key} key
 * @returns {unknown}
 */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(`stratego.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Key} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`stratego.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
