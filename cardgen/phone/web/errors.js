// The error that users see.

/** Input that cannot be read or used: what is wrong, and what to do about it. */
export class CardgenError extends Error {
  constructor(cause, fix = "") {
    super(fix ? `${cause}\n${fix}` : cause);
    this.cause = cause;
    this.fix = fix;
  }
}

/** "1 token", "2 tokens". */
export function counted(count, noun) {
  return count === 1 ? `${count} ${noun}` : `${count} ${noun}s`;
}
