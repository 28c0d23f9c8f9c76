import type ts from "typescript";
import type { Lowering } from "../lower/context";
import { block, type Identifier, type Statement } from "../lua/ast";
import { fitLuaLimits } from "../lua/limits";
import { printBody, type PrintedLine } from "../lua/print";
import { lineOf } from "../syntax";

export function bodyLines(
  cx: Lowering,
  node: ts.Node,
  parameters: Identifier[],
  statements: Statement[],
): PrintedLine[] {
  const body = block(statements);
  const problem = fitLuaLimits(parameters, body);
  if (problem) cx.refuse(node, "too-large", problem);
  return problem ? [] : printBody(body, lineOf(node));
}
