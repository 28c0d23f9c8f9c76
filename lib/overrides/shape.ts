/** What values a place in a table takes: a TypeScript type, as plain data that can be cached. */
import { closest } from "fastest-levenshtein";

export interface Field {
  shape: Shape;
  isOptional: boolean;
}

export interface ObjectShape {
  kind: "object";
  fields: Record<string, Field>;
}

export interface RowsShape {
  kind: "rows";
  row: Shape;
  /** The table whose ids are the keys. Without it, any id will do. */
  idsOf?: string;
  /** Whether the code can do without a row. */
  isSparse: boolean;
}

export type Shape =
  | { kind: "number" | "string" | "boolean" }
  | { kind: "choice"; values: (string | number)[] }
  | { kind: "id"; idsOf: string }
  | { kind: "list"; item: Shape }
  | { kind: "tuple"; items: Shape[]; least: number }
  | { kind: "either"; options: Shape[] }
  | ObjectShape
  | RowsShape;

const MOST_LISTED = 12;
const LONGEST_COMPARED = 200;

export function describeShape(shape: Shape): string {
  switch (shape.kind) {
    case "number":
      return "a number";
    case "string":
    case "id":
      return "a text in quotes";
    case "boolean":
      return "true or false";
    case "choice":
      return `one of ${shape.values.map((value) => JSON.stringify(value)).join(", ")}`;
    case "list":
      return "a list in [ ]";
    case "tuple":
      return `a list of ${[...new Set([shape.least, shape.items.length])].join(" to ")} in [ ]`;
    case "either":
      return [...new Set(shape.options.map(describeShape))].join(", or ") || "left out";
    case "object":
      return `an object with ${Object.keys(shape.fields).join(", ")}`;
    case "rows":
      return "an object of rows";
  }
}

/** A sentence that names the nearest of `known`, and all of them if they are few. */
export function suggest(wrong: string, known: string[]): string {
  if (known.length === 0) return "It has none.";
  const byLowerCase = new Map(known.map((name) => [name.toLowerCase(), name]));
  const wanted = wrong.slice(0, LONGEST_COMPARED).toLowerCase();
  const qualified = known.filter((name) => name.toLowerCase().endsWith(`/${wanted}`)).slice(0, 3);
  const nearest =
    qualified.length > 0 ? qualified : [byLowerCase.get(closest(wanted, [...byLowerCase.keys()]))];
  const all = known.length > 1 && known.length <= MOST_LISTED ? ` The choices are ${known.join(", ")}.` : "";
  return `Did you mean "${nearest.join('" or "')}"?${all}`;
}
