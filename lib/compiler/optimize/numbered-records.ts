import type ts from "typescript";
import type { Lowering } from "../lower/context";
import { mayBeUndefined } from "../lower/keys";
import * as lua from "../lua/ast";
import { isRepeated } from "./repetition";

/* The keys of a `Record<number, T>` are texts. A loop finds an entry under a remembered numeral without a call. */

function numeral(cx: Lowering, key: lua.Expression): lua.Expression {
  return lua.index(cx.linker.runtime("text.NUMERALS"), key);
}

export function readNumbered(cx: Lowering, node: ts.Node, ...operands: lua.Expression[]): lua.Expression {
  if (!isRepeated(cx, node)) return cx.helper("object.readNumbered", ...operands);
  const [record, key] = cx.reusableAll(operands);
  return lua.binary(lua.index(record, numeral(cx, key)), "or", cx.helper("object.readNumbered", record, key));
}

export function writeNumbered(cx: Lowering, node: ts.Node, ...operands: lua.Expression[]): void {
  if (!isRepeated(cx, node) || mayBeUndefined(cx, cx.types.at(node)))
    return cx.discard(cx.helper("object.writeNumbered", ...operands));
  const [record, key, value] = cx.reusableAll(operands);
  const name = cx.temporary(numeral(cx, key), "name");
  const isPlainEntry = lua.binary(lua.not(lua.index(record, "__lookup")), "and", lua.index(record, name));
  const careful = cx.helperBlock("object.writeNumbered", record, key, value);
  cx.emit(lua.when(isPlainEntry, [lua.assign(lua.index(record, name), value)], careful));
}
