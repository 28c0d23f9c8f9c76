import type { Expression, Node, Variable } from "../mlua/ast";
import { walk } from "../mlua/children";

const TESTING_FUNCTIONS = ["isvalid", "type"];

/** The expressions of which a node asks whether they exist. */
function testedBy(node: Node): Expression[] {
  switch (node.kind) {
    case "Clause":
      return node.condition ? [node.condition] : [];
    case "Unary":
      return node.operator === "not" ? [node.operand] : [];
    case "Call":
      return node.callee.kind === "Name" && TESTING_FUNCTIONS.includes(node.callee.name) ? node.args : [];
    case "Binary":
      if (node.operator === "and" || node.operator === "or") return [node.left];
      return [node.left, node.right].some(({ kind }) => kind === "Nil") ? [node.left, node.right] : [];
    default:
      return [];
  }
}

export function isProtectedCall(node: Node): boolean {
  return node.kind === "Call" && node.callee.kind === "Name" && /^x?pcall$/.test(node.callee.name);
}

const cache = new WeakMap<Node, Set<string>>();

/** The globals and members that some code tests for, directly or through a local: `if _NewService ~= nil then`. */
export function namesTestedIn(code: Node): ReadonlySet<string> {
  const known = cache.get(code);
  if (known) return known;
  const names = new Set<string>();
  cache.set(code, names);
  const locals = new Map<Variable | undefined, string | undefined>();
  const nameOf = (value: Expression | undefined): string | undefined => {
    if (value?.kind === "Paren") return nameOf(value.inner);
    if (value?.kind === "Member") return value.field.name;
    if (value?.kind !== "Name") return undefined;
    return value.variable ? locals.get(value.variable) : value.name;
  };
  walk(code, (node) => {
    if (node.kind === "Local")
      node.names.forEach(({ variable }, at) => locals.set(variable, nameOf(node.values[at])));
    for (const name of testedBy(node).map(nameOf)) if (name !== undefined) names.add(name);
  });
  return names;
}
