// Counts, as they stand in a sentence.

/**
 * "1 token", "2 tokens".
 * @type {(count: number, noun: string) => string}
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
