import type { Expression, FunctionBody, Node, Target } from "../mlua/ast";
import { childrenOf, walk } from "../mlua/children";
import type { Method } from "../mlua/script";
import { LIBRARIES } from "../msw/names";
import { checkCall } from "./check-calls";
import { checkLimits } from "./check-limits";
import { checkGlobalRead, checkGlobalWrite, checkMember, checkReserved } from "./check-names";
import type { Context } from "./context";
import { isProtectedCall } from "./guards";
import { mismatch } from "./mismatch";

function checkWrite(context: Context, target: Target, value?: Expression): void {
  if (target.kind === "Name") return target.variable ? undefined : checkGlobalWrite(context, target);
  checkCode(context, target);
  if (target.kind === "Index") return;
  const owner = context.inference.of(target.object);
  const property = owner && context.types.property(owner.type, target.field.name);
  if (!owner || !property) return;
  const name = `${owner.type}.${property.name}`;
  if (property.readonly)
    return context.report("readonly-write", target, `${name} is read-only. Remove the assignment.`);
  const found = value && mismatch(context, value, property.type);
  if (found)
    context.report(
      "assignment-type",
      target,
      `${name} is ${property.type}, but is given ${found}. Convert the value.`,
    );
}

/** `function T:m()` brings a `self` of its own. */
function forgetSelf({ inference }: Context, body: FunctionBody): void {
  walk(body, (node) => {
    if (node.kind === "Name" && node.name === "self" && node.variable) inference.forget(node.variable);
  });
}

/** `math.fmod or math.mod` asks which of the two this Lua has, so either may be missing. */
function isLibraryFallback(node: Node): boolean {
  if (node.kind !== "Binary" || node.operator !== "or") return false;
  const members = [node.left, node.right].map((side) =>
    side.kind === "Member" && side.object.kind === "Name"
      ? LIBRARIES.get(side.object.name)?.includes(side.field.name)
      : undefined,
  );
  return members.includes(true) && members.includes(false);
}

function checkNode(context: Context, node: Node): void {
  switch (node.kind) {
    case "Word":
      return checkReserved(context, node, true);
    case "Name":
      return node.variable ? undefined : checkGlobalRead(context, node);
    case "Member":
      return checkMember(context, node.object, node.field);
    case "MethodCall":
      checkMember(context, node.object, node.method);
      return checkCall(context, node);
    case "Call":
      return checkCall(context, node);
    case "Function":
      for (const param of node.params) checkReserved(context, param);
      return checkLimits(context, node);
    case "LocalFunction":
      context.inference.declareFunction(node);
      return checkReserved(context, node.name);
    case "Local":
    case "NumericFor":
    case "GenericFor":
      for (const name of node.names) checkReserved(context, name);
      if (node.kind === "Local") context.inference.declareLocals(node);
  }
}

/** Checks a body or a default, in source order, so that a local's type is known before its uses. */
export function checkCode(context: Context, node: Node): void {
  if (node.kind === "Assign") {
    node.targets.forEach((target, index) => checkWrite(context, target, node.values[index]));
    for (const value of node.values) checkCode(context, value);
  } else if (node.kind === "CompoundAssign" || node.kind === "FunctionDeclaration") {
    if (node.kind === "FunctionDeclaration" && node.isMethod) forgetSelf(context, node.value);
    checkWrite(context, node.target);
    checkCode(context, node.value);
  } else if (!isLibraryFallback(node)) {
    checkNode(context, node);
    const inner = isProtectedCall(node) ? { ...context, isProtected: true } : context;
    for (const child of childrenOf(node)) checkCode(inner, child);
  }
}

export function checkReturns(context: Context, method: Method): void {
  const result = method.returns.at(0);
  let hasReturn = false;
  walk(method.code.body, (node) => {
    if (node.kind !== "Return") return node.kind !== "Function";
    hasReturn = true;
    const value = node.values.at(0);
    if (value === undefined || value.kind === "Nil") return false;
    const found = result === undefined ? "a value" : mismatch(context, value, result);
    const message = `${method.name} is declared ${result ?? "void"}, but returns ${found}. Change one of the two.`;
    if (found) context.report("return-type", node, message);
    return false;
  });
  if (result !== undefined && !hasReturn) {
    const isStub = method.code.body.statements.length === 0;
    (isStub ? context.warn : context.report)(
      "return-type",
      method,
      `${method.name} is declared ${result}, but has no return. Add one, or make it void.`,
    );
  }
}
