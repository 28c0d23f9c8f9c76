import type { Expression } from "../mlua/ast";
import type { Context } from "./context";
import { declaredAs } from "./infer";

const INTEGERS = new Set(["integer", "int32"]);

/** The Lua type behind each of mLua's plain types. */
const LUA_TYPES = new Map([
  ["string", "string"],
  ["boolean", "boolean"],
  ["table", "table"],
  ["func", "function"],
  ["IScriptFunction", "function"],
  ...["number", "float", ...INTEGERS].map((type) => [type, "number"] as const),
]);

function isFraction(value: Expression): boolean {
  if (value.kind === "Unary" && value.operator === "-") return isFraction(value.operand);
  return value.kind === "Number" && Number.isFinite(value.value) && !Number.isInteger(value.value);
}

/** The plain values that the engine turns into one of its objects. */
function converts({ types }: Context, luaType: string, expected: string): boolean {
  const { kind, generics } = types.get(expected) ?? {};
  if (luaType === "string") return expected === "DataRef";
  if (luaType === "number") return kind === "Enum";
  return luaType === "table" && (generics !== undefined || !types.isEngineType(expected));
}

/** The engine takes a fast vector for a plain one, and the reverse. */
function family(type: string): string {
  return type.replace(/^Fast/, "");
}

/** Two of the engine's objects, or two scripts, of which neither can be the other. */
function areUnrelated({ types }: Context, given: string, expected: string): boolean {
  const isPlain = (type: string): boolean => types.isFullyKnown(type) && !types.get(type)?.generics;
  const descends = (heir: string, ancestor: string): boolean =>
    types
      .lineage(heir)
      .map(family)
      .includes(family(types.referent(ancestor)?.name ?? ancestor));
  return isPlain(given) && isPlain(expected) && !descends(given, expected) && !descends(expected, given);
}

/** Names what a value is, such as "a string", when it surely is not of the declared type. Nil fits every type. */
export function mismatch(context: Context, value: Expression, declared: string): string | undefined {
  const expected = declaredAs(declared)?.type;
  const actual = context.inference.of(value);
  if (expected === undefined || actual === undefined || actual.isClass) return undefined;
  if (INTEGERS.has(expected) && isFraction(value)) return "a fraction";
  const [given, wanted] = [LUA_TYPES.get(actual.type), LUA_TYPES.get(expected)];
  if (given && wanted) return given === wanted ? undefined : `a ${given}`;
  if (given) {
    const isObject = expected === "Type" || context.types.get(expected) !== undefined;
    return isObject && !converts(context, given, expected) ? `a ${given}` : undefined;
  }
  if (!wanted)
    return areUnrelated(context, actual.type, expected) ? `a value of type ${actual.type}` : undefined;
  const isObject = context.types.isEngineType(actual.type) && context.types.get(actual.type)?.kind !== "Enum";
  return wanted !== "table" && isObject ? `a value of type ${actual.type}` : undefined;
}
