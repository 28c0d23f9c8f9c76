/** Reads Maker's JSON files. Every fault is a JsonError, with its line and column. */
import { readFileSync, statSync } from "node:fs";
import { Refusal } from "../../refusal";
import { decode } from "./encoding";
import { JsonError, Scanner } from "./scan";

export { JsonError };

export const MAX_BYTES = 64 * 1024 * 1024;

export function parseJson(text: string, file: string): unknown {
  const { start, end } = new Scanner(text, file).root();
  return JSON.parse(text.slice(start, end));
}

export function readJsonFile(path: string): unknown {
  return parseJson(readText(path), path);
}

/** The text of a source file, without its BOM. One in any other encoding than UTF-8 or UTF-16 is refused. */
export function readText(path: string): string {
  return decode(readBounded(path), path).text.replace(/^\uFEFF/, "");
}

/** Refuses an oversized file from its size alone, before reading any of it. */
export function readBounded(path: string): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Refusal(`${path} is not a file. Check the path.`);
  if (stats.size > MAX_BYTES) {
    throw new JsonError(path, "", "The file is over the limit of 64 MB. Check that it is the right file.");
  }
  return readFileSync(path);
}

/** For input that may be broken without that being our concern. */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value under a chain of keys, or undefined where the chain breaks. */
export function valueAt(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((parent, key) => (isRecord(parent) ? parent[key] : undefined), value);
}
