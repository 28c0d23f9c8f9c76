import { isWholeBetween } from "../core/numbers";

/** What is wrong with a value, as in ".run.gold is not a whole number from 0", or undefined if nothing is. */
export type Shape = (value: unknown) => string | undefined;

/** A shape for every field, so that a field added to a saved type does not compile until it is checked too. */
export type Fields<Data> = { [Key in keyof Required<Data>]: Shape };

const LARGEST = 9007199254740991;
const LONGEST_NAME_BYTES = 100;

export function wholeFrom(least: number): Shape {
  return (value) =>
    isWholeBetween(value, least, LARGEST) ? undefined : ` is not a whole number from ${least}`;
}

export const COUNT = wholeFrom(0);
export const WHOLE = wholeFrom(-LARGEST);
export const FLAG: Shape = (value) => (typeof value === "boolean" ? undefined : " is not true or false");

/** Any id. Whether the content still has it is settled after loading, so that removing a card breaks no save. */
export const NAME: Shape = (value) =>
  typeof value === "string" && value.length <= LONGEST_NAME_BYTES ? undefined : " is not a name";

export function oneOf<Word extends string>(words: Record<Word, true>): Shape {
  return (value) =>
    words[value as Word] === true ? undefined : ` is not one of ${Object.keys(words).join(", ")}`;
}

export function optional(shape: Shape): Shape {
  return (value) => (value === undefined ? undefined : shape(value));
}

export function listOf(shape: Shape, fewest: number = 0): Shape {
  return (value) => {
    if (typeof value !== "object") return " is not a list";
    const items = value as unknown[];
    if (items.length === 0 && next(items)[0] !== undefined) return " is not a list";
    if (items.length < fewest) return ` has fewer than ${fewest} items`;
    for (let index = 0; index < items.length; index++) {
      const problem = shape(items[index]);
      if (problem !== undefined) return `[${index}]${problem}`;
    }
    return undefined;
  };
}

/** A table with any names for keys. */
export function mapOf(shape: Shape): Shape {
  return (value) => {
    if (typeof value !== "object") return " is not a table";
    for (const [key, item] of pairs(value as Record<string, unknown>)) {
      const problem = NAME(key) ?? shape(item);
      if (problem !== undefined) return `.${key}${problem}`;
    }
    return undefined;
  };
}

/** `agreement` judges the fields together, once each is sound. */
export function record<Data>(fields: Fields<Data>, agreement?: (data: Data) => string | undefined): Shape {
  const shapes = Object.entries(fields as Record<string, Shape>);
  return (value) => {
    if (typeof value !== "object") return " is not a table";
    for (const [key, shape] of shapes) {
      const problem = shape((value as Record<string, unknown>)[key]);
      if (problem !== undefined) return `.${key}${problem}`;
    }
    return agreement?.(value as Data);
  };
}
