// The error that users see.

/** @import { Message } from "./locales/messages.js" */

/** Input that cannot be read or used: what is wrong, and what to do about it. */
export class CardgenError extends Error {
  /** @param {Message} cause @param {?Message} [fix] */
  constructor(cause, fix = null) {
    super(fix ? `${cause}\n${fix}` : `${cause}`);
    this.cause = cause;
    this.fix = fix;
  }
}
