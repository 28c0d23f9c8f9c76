/** What Nexon's documents rule out, yet its released games do and survive. */
import { type Fields, fail } from "../core/lua";
import type { WorldImage } from "../image";
import { runningSpace } from "./tasks";
import { describeHere } from "./trace";

const FOR_NIL: Fields = {
  boolean: false,
  string: "",
  number: 0,
  float: 0,
  integer: 0,
  int32: 0,
  DataRef: "",
};

/** An error, unless the world is lenient: then each kind gets one warning, and the script goes on. */
export function tolerate(kind: string, problem: string): void {
  const space = runningSpace();
  const { settings, journal, catalog } = space.world;
  if (!settings.lenient) fail(problem);
  if (journal.hasWarned(kind)) return;
  journal.warnOnce(
    space,
    describeHere(catalog, `${problem} Released games do so too, so play goes on.`),
    kind,
  );
}

/** Nil as the type's zero, and numbers and their texts as each other. Undefined when there is no such reading. */
export function loosely(typeName: string, value: unknown): unknown {
  const zero = FOR_NIL[typeName];
  if (value === undefined) return zero;
  if (typeof zero === "string" && typeof value === "number") return tostring(value);
  return typeof zero === "number" && typeof value === "string" ? tonumber(value) : undefined;
}

/** For a value of the wrong type: gives its loose reading, or fails with the problem. */
export function coerce(typeName: string, value: unknown, problem: string): unknown {
  const reading = loosely(typeName, value) ?? fail(problem);
  tolerate("conversion", problem);
  return reading;
}

/** What the compiler writes is held to the documents. */
export function hasHandWrittenScripts({ scripts }: WorldImage): boolean {
  return scripts.some(({ source }) => source === undefined);
}
