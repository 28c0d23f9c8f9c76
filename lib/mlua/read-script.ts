import { statSync } from "node:fs";
import { decode } from "../workspace/json/encoding";
import { JsonError, readBounded } from "../workspace/json/read";
import { MAX_SOURCE_LENGTH, TOO_LONG } from "./limits";
import { MluaSyntaxError, parseScript, type Script } from "./parse";

const MAX_BYTES_PER_CHARACTER = 3;

export function isDeclarationFile(path: string): boolean {
  return /\.d\.mlua$/i.test(path);
}

/** Parses a file in UTF-8, or in UTF-16 with a byte order mark. Any other encoding is a MluaSyntaxError. */
export function readScript(path: string): Script {
  if (statSync(path).size > MAX_SOURCE_LENGTH * MAX_BYTES_PER_CHARACTER)
    throw new MluaSyntaxError(TOO_LONG, 1, 1);
  try {
    const { text } = decode(readBounded(path), path);
    // The declarations of CoreVersion 1.21 spell some types as C# does: Action`4.
    return parseScript(isDeclarationFile(path) ? text.replace(/(?<=\w)`(?=\d)/g, "_") : text);
  } catch (error) {
    throw error instanceof JsonError ? new MluaSyntaxError(error.reason, error.line, error.column) : error;
  }
}
