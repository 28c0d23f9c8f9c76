import { invoke } from "./class";
import { isFinite } from "./number";
import { entries } from "./object";
import { toText } from "./text";
import { isArray, type Fields } from "./value";

const ESCAPES: Partial<Record<string, string>> = {
  '"': '\\"',
  "\\": "\\\\",
  "\b": "\\b",
  "\f": "\\f",
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
  "\x7f": "\x7f",
};
const MOST_INDENT = 10;

function quote(text: string): string {
  const [escaped] = string.gsub(
    text,
    '[%c"\\]',
    (byte) => ESCAPES[byte] ?? string.format("\\u%04x", string.byte(byte)),
  );
  return `"${escaped}"`;
}

function writeTable(value: Fields, step: string, indent: string, open: LuaSet<object>): string {
  if (open.has(value)) throw new TypeError("Converting circular structure to JSON");
  open.add(value);
  const inner = indent + step;
  const parts: string[] = [];
  const isList = isArray(value);
  for (const [key, member] of entries(value)) {
    const text = write(member, step, inner, open);
    if (isList) parts.push(text ?? "null");
    else if (text !== undefined) parts.push(quote(key) + (step === "" ? ":" : ": ") + text);
  }
  open.delete(value);
  const body =
    parts.length === 0 || step === ""
      ? table.concat(parts, ",")
      : `\n${inner}${table.concat(parts, `,\n${inner}`)}\n${indent}`;
  return isList ? `[${body}]` : `{${body}}`;
}

function write(source: unknown, step: string, indent: string, open: LuaSet<object>): string | undefined {
  const converts = type(source) === "table" && (source as Fields).toJSON !== undefined;
  const value = converts
    ? invoke(source as Fields, "toJSON", undefined, undefined, undefined, undefined)
    : source;
  if (typeof value === "string") return quote(value);
  if (typeof value === "number" && !isFinite(value)) return "null";
  if (typeof value === "number" || typeof value === "boolean") return toText(value);
  return type(value) === "table" ? writeTable(value as Fields, step, indent, open) : undefined;
}

export function stringify(value: unknown, indent: string | number = ""): string | undefined {
  const step = typeof indent === "number" ? string.rep(" ", math.floor(indent)) : indent;
  return write(value, string.sub(step, 1, MOST_INDENT), "", new LuaSet());
}

export function stringifyObject(value: unknown, indent?: string | number): string | undefined {
  return isArray(value) && value.length === 0 ? "{}" : stringify(value, indent);
}
