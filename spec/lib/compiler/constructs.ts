import type { Node } from "../../../lib/mlua/ast";
import { walk } from "../../../lib/mlua/children";
import type { Script } from "../../../lib/mlua/script";

const UNSEEN_KINDS = ["Goto", "Label", "Do", "Vararg"];
const LUA_GLOBALS =
  `self senderUserId __base math string table utf8 os pairs ipairs next type tostring tonumber pcall error
  setmetatable log log_warning log_error print wait isvalid`.split(/\s+/);
const METAMETHOD =
  /^__(newindex|call|tostring|eq|lt|le|len|mode|gc|add|sub|mul|div|mod|pow|unm|concat|pairs)$/;

function objection(node: Node) {
  if (UNSEEN_KINDS.includes(node.kind)) return node.kind;
  if ((node.kind === "Binary" || node.kind === "Unary") && node.operator === "~") return "~";
  if (node.kind === "Function" && (node.isVariadic || node.params.some(({ name }) => name === "self")))
    return "self or ... as a parameter";
  if (node.kind === "FunctionDeclaration" && node.isMethod) return "function T:m()";
  if (node.kind === "Word" && METAMETHOD.test(node.name)) return node.name;
  if (node.kind === "Assign" && node.targets.some((target) => target.kind === "Name" && !target.variable))
    return "a new global";
  if (node.kind !== "Name" || node.variable || LUA_GLOBALS.includes(node.name)) return undefined;
  // Types and Logics are the engine's; the checker knows which exist.
  return /^_?[A-Z]/.test(node.name) && !/^_(G|ENV)$/.test(node.name) ? undefined : node.name;
}

/** What a script uses that is neither documented for mLua nor seen in real scripts. Reserved names do not parse. */
export function forbiddenConstructs(script: Script) {
  const found: string[] = [];
  for (const { code } of [...script.methods, ...script.handlers])
    walk(code, (node) => {
      const what = objection(node);
      if (what) found.push(`${script.name}:${node.line} ${what}`);
    });
  return found;
}
