import { Refusal } from "../refusal";

/** Lines and columns count from 1. The caller knows the file and adds its name. */
export class MluaSyntaxError extends Refusal {
  constructor(
    readonly reason: string,
    readonly line: number,
    readonly column: number,
  ) {
    super(`${line}:${column}: ${reason}`);
  }
}

export function syntaxErrorAt(source: string, offset: number, reason: string): MluaSyntaxError {
  let line = 1;
  let lineStart = 0;
  for (let at = source.indexOf("\n"); at !== -1 && at < offset; at = source.indexOf("\n", at + 1)) {
    line += 1;
    lineStart = at + 1;
  }
  return new MluaSyntaxError(reason, line, offset - lineStart + 1);
}
