// What the phone remembers. Where storage is blocked or full, it lasts until the page is closed.

const PREFIX = "cardgen:";

/** @type {Map<string, object>} */
const unsaved = new Map();

/**
 * The record under a name, or null if there is none that can be read.
 * @type {(name: string) => ?object}
 */
export function loadRecord(name) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(name: string, record: object) => void} */
export function saveRecord(name, record) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(record));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, record);
  }
}

/**
 * Whether the record will outlast the page.
 * @type {(name: string) => boolean}
 */
export function isKept(name) {
  return !unsaved.has(name);
}

/** @type {(name: string) => void} */
export function forgetRecord(name) {
  unsaved.delete(name);
  if (recordNames().includes(name)) localStorage.removeItem(PREFIX + name);
}

/** @type {() => string[]} */
export function recordNames() {
  const names = new Set(unsaved.keys());
  try {
    for (const name of Object.keys(localStorage)) {
      if (name.startsWith(PREFIX)) names.add(name.slice(PREFIX.length));
    }
  } catch {
    // Storage is blocked.
  }
  return [...names];
}
