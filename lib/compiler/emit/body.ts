import type ts from "typescript";
import type * as tstl from "typescript-to-lua";
import type { Lowering } from "../lower/context";
import { mayMeetGetter } from "../lower/order";
import type { Identifier, Statement } from "../lua/ast";
import { fitLuaLimits } from "../lua/limits";
import type { PrintedLine } from "../lua/lines";
import { printBody } from "../lua/print";
import { SHARED } from "../lua/split";
import { tidyMethod, type Method, type Surroundings } from "../lua/tidy/tidy";
import { methodLines, type Member } from "../script-file";
import { lineOf } from "../syntax";
import { commentsOf } from "./comments";
import { describeVariables } from "./variables";

export function surroundingsOf(cx: Lowering, owner: "script" | "module"): Surroundings {
  return {
    mayBeGetter: (key) => mayMeetGetter(cx, key),
    isReserved: (name) => cx.names.isGlobal(name) || (owner === "module" && name === SHARED),
  };
}

/** Tidies the method that has just been lowered. */
export function tidied(
  cx: Lowering,
  owner: "script" | "module",
  parameters: Identifier[],
  statements: Statement[],
): Method {
  describeVariables(cx, owner === "script");
  for (const parameter of parameters) parameter.origin = "variable";
  return tidyMethod(parameters, statements, surroundingsOf(cx, owner));
}

export function bodyLines(
  cx: Lowering,
  node: ts.Node,
  parameters: Identifier[],
  body: tstl.Block,
  comments = commentsOf(cx.file),
): PrintedLine[] {
  const problem = fitLuaLimits(parameters, body);
  if (problem) cx.refuse(node, "too-large", `${problem}, which is more than Lua allows`);
  return problem ? [] : printBody(body, lineOf(node), comments);
}

/** A script's method. `head` gives its first lines from the names of its parameters. */
export function scriptMethod(
  cx: Lowering,
  node: ts.NamedDeclaration,
  head: (parameters: string[]) => string[],
  lowered: { parameters: Identifier[]; statements: Statement[] },
): Member {
  const { parameters, body } = tidied(cx, "script", lowered.parameters, lowered.statements);
  // The method's own comment is its description.
  const comments = new Map(commentsOf(cx.file));
  comments.delete(lineOf(node));
  const name = node.name ?? node;
  return methodLines(
    head(parameters.map(({ text }) => text)),
    bodyLines(cx, name, parameters, body, comments),
    lineOf(name),
  );
}
