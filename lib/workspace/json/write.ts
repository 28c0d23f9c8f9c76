/** Writes JSON as Maker spells it, so that a save in Maker makes no difference in a diff. */

/** A value with its spelling fixed. Maker tells the float `1.0` from the integer `1`; JavaScript cannot. */
export class Spelled {
  constructor(readonly text: string) {}
}

/** A key whose value is undefined is left out. */
export type Json = null | boolean | number | string | Spelled | readonly Json[] | JsonObject;
export type JsonObject = { readonly [key: string]: Json | undefined };

/** How a file lays its JSON out. A file on one line has an empty newline and indent. */
export interface Spacing {
  newline: string;
  indent: string;
  colon: string;
}

export const MAKER_SPACING: Spacing = { newline: "\r\n", indent: "  ", colon: ": " };

export function float(value: number): Spelled {
  return new Spelled(spellFloat(value));
}

/** 7 significant digits, or 9 where 7 do not read back; `E` notation for the very small and the very large. */
export function spellFloat(value: number): string {
  const single = Math.fround(value);
  if (!Number.isFinite(single)) throw new RangeError(`${value} is not a number that Maker can store.`);
  const digits = Math.fround(Number(single.toPrecision(7))) === single ? 7 : 9;
  const rounded = Number(single.toPrecision(digits));
  const [mantissa, power] = rounded.toExponential().split("e");
  if (Number(power) < -4 || Number(power) >= digits) {
    return `${mantissa}E${power[0]}${power.slice(1).padStart(2, "0")}`;
  }
  return Number.isInteger(rounded) ? `${rounded}.0` : `${rounded}`;
}

/** `margin` is the indentation of the line on which the value starts. */
export function writeJson(value: Json, spacing: Spacing = MAKER_SPACING, margin = ""): string {
  if (value instanceof Spelled) return value.text;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const inner = margin + spacing.indent;
  const items = Array.isArray(value)
    ? value.map((item) => writeJson(item, spacing, inner))
    : Object.entries(value).flatMap(([key, item]) =>
        item === undefined ? [] : JSON.stringify(key) + spacing.colon + writeJson(item, spacing, inner),
      );
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  if (items.length === 0) return open + close;
  const lineStart = spacing.newline + inner;
  return open + lineStart + items.join("," + lineStart) + spacing.newline + margin + close;
}
