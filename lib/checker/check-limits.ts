import type { FunctionBody, Node, Usage } from "../mlua/ast";
import { walk } from "../mlua/children";
import type { Context } from "./context";

const LUA_LIMITS: [keyof Usage, number, string][] = [
  ["locals", 200, "locals at once"],
  ["upvalues", 255, "outer locals"],
  ["registers", 254, "locals and arguments at once"],
];

/** Lua jumps over at most 131,071 instructions, and makes about one of each node. */
const MOST_NODES_JUMPED = 100_000;
const JUMPING_KINDS = ["If", "While", "Repeat", "NumericFor", "GenericFor"];

function nodesIn(statement: Node): number {
  let count = 0;
  walk(statement, (node) => {
    count += 1;
    return node.kind !== "Function";
  });
  return count;
}

function checkJumps({ warn }: Context, { body }: FunctionBody): void {
  if (body.end - body.start < MOST_NODES_JUMPED) return;
  walk(body, (node) => {
    if (!JUMPING_KINDS.includes(node.kind)) return node.kind !== "Function";
    if (nodesIn(node) > MOST_NODES_JUMPED)
      warn(
        "lua-limit",
        node,
        "This branch or loop is so long that Lua may refuse it. Split it, or look values up in a table.",
      );
    return false;
  });
}

export function checkLimits(context: Context, node: FunctionBody): void {
  checkJumps(context, node);
  const broken = LUA_LIMITS.find(([what, limit]) => node.usage && node.usage[what] > limit);
  if (!broken) return;
  const [what, limit, noun] = broken;
  const message = `This function uses ${node.usage?.[what]} ${noun}, and Lua allows ${limit}.`;
  context.report("lua-limit", node, `${message} Split it, or keep values in a table.`);
}
