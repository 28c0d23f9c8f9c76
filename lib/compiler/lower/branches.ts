import type ts from "typescript";
import * as lua from "../lua/ast";
import type { Captured, Lowering } from "./context";

/** Each `elseif` is a level of the tree, which later passes read by recursion. */
const MOST_IN_CHAIN = 200;

export interface Arm {
  /** Where its line is taken from. */
  node: ts.Node;
  test: Captured<lua.Expression>;
  body: lua.Statement[];
}

function nest(cx: Lowering, arms: Arm[], last: lua.Statement[]): lua.Statement[] {
  return arms.reduceRight(
    (otherwise, { node, test, body }) =>
      cx.at(node, () => cx.capture(() => cx.emit(...test.statements, lua.when(test.result, body, otherwise))))
        .statements,
    last,
  );
}

/** Runs the first arm whose test passes, or else `otherwise`. A very long chain is cut into several in a row. */
export function emitBranches(cx: Lowering, arms: Arm[], otherwise: lua.Statement[]): void {
  if (arms.length <= MOST_IN_CHAIN) return cx.emit(...nest(cx, arms, otherwise));
  const isOpen = cx.temporary(lua.literal(true), "is_undecided");
  const set = (value: boolean): lua.Statement[] =>
    cx.block(() => cx.emit(lua.assign(isOpen, lua.literal(value))));
  for (let first = 0; first < arms.length; first += MOST_IN_CHAIN) {
    const isLast = first + MOST_IN_CHAIN >= arms.length;
    const chain = nest(cx, arms.slice(first, first + MOST_IN_CHAIN), isLast ? otherwise : set(true));
    cx.emit(lua.when(isOpen, [...set(false), ...chain]));
  }
}
