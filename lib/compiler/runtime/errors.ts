import { toText } from "./text";

export class Error {
  declare name: string;
  declare cause: unknown;
  declare stack: string;
  /** Fields that Object.keys leaves out. */
  declare __unlisted: Record<string, boolean>;
  message: string;

  constructor(message = "", options?: { cause?: unknown }) {
    this.message = message;
    this.cause = options?.cause;
  }

  toString(): string {
    return this.message === "" ? this.name : `${this.name}: ${this.message}`;
  }
}

export class TypeError extends Error {}
export class RangeError extends Error {}
export class SyntaxError extends Error {}
export class ReferenceError extends Error {}

for (const kind of [Error, TypeError, RangeError, SyntaxError, ReferenceError])
  kind.prototype.name = kind.name;
Error.prototype.stack = "";
Error.prototype.__unlisted = { message: true, cause: true };

/*
 * Lua raises the text of a thrown value, so that Maker's console can show it with its place. The value waits here
 * until a catch sees that text.
 */
let lastValue: unknown;
let lastText: string | undefined;

export function rethrown(value: unknown, text: string): string {
  lastValue = value;
  lastText = text;
  return text;
}

export function thrown(value: unknown): string {
  return rethrown(value, toText(value));
}

/** A failure of Lua's own, such as indexing nil, is a TypeError, as it would be in JavaScript. */
export function caught(failure: unknown): unknown {
  if (typeof failure !== "string") return failure;
  const text = lastText;
  lastText = undefined;
  if (text !== undefined && string.sub(failure, failure.length - text.length + 1) === text) return lastValue;
  const [overflow] = string.find(failure, "stack overflow", 1, true);
  return overflow === undefined ? new TypeError(failure) : new RangeError(failure);
}
