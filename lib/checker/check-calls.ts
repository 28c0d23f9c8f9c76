import type { Call, Expression, MethodCall } from "../mlua/ast";
import type { ApiConstructor, ApiMethod, ApiParam } from "../msw/api";
import { effectOfCall, sideOfBody } from "../msw/rules";
import type { Context } from "./context";
import { mismatch } from "./mismatch";

type Signature = ApiMethod | ApiConstructor;
type AnyCall = Call | MethodCall;

const TARGET_USER: ApiParam = { name: "targetUserId", type: "string", default: "nil" };

function calleeName(call: AnyCall): string {
  if (call.kind === "MethodCall") return call.method.name;
  if (call.callee.kind === "Member") return call.callee.field.name;
  return call.callee.kind === "Name" ? call.callee.name : "This function";
}

/** A `Client` call takes a user's id after its declared arguments. */
function paramsOf(signature: Signature): ApiParam[] {
  const isTargetable = "execSpace" in signature && signature.execSpace === "Client";
  return isTargetable && !signature.params.at(-1)?.variadic
    ? [...signature.params, TARGET_USER]
    : signature.params;
}

function takes(signature: Signature, [fewest, most]: [number, number]): boolean {
  const params = paramsOf(signature);
  const required = params.findLastIndex((param) => param.default === undefined && !param.variadic) + 1;
  return most >= required && (fewest <= params.length || Boolean(params.at(-1)?.variadic));
}

/** The fewest and most values that the arguments come to. A call in last place gives all its results. */
function argumentRange({ inference }: Context, args: Expression[]): [number, number] {
  const last = args.at(-1);
  if (last?.kind === "Vararg") return [args.length - 1, Infinity];
  if (last?.kind !== "Call" && last?.kind !== "MethodCall") return [args.length, args.length];
  if (calleeName(last) === "gsub") return [args.length + 1, args.length + 1];
  const counts = inference
    .signatures(last)
    ?.map((made) => ("returns" in made ? Math.max(1, made.returns.length) : 1));
  const isPlainFunction = last.kind === "Call" && last.callee.kind === "Name" && last.callee.variable;
  if (!counts || isPlainFunction) return [args.length, Infinity];
  return [args.length - 1 + Math.min(...counts), args.length - 1 + Math.max(...counts)];
}

function spell(name: string, { params }: Signature): string {
  const spelled = params.map(({ type, name: param, variadic, default: initial }) => {
    return `${type}${variadic ? "..." : ""} ${param}${initial === undefined ? "" : ` = ${initial}`}`;
  });
  return `${name}(${spelled.join(", ")})`;
}

function firstMismatch(context: Context, call: AnyCall, signature: Signature): string | undefined {
  for (const [index, param] of paramsOf(signature).slice(0, call.args.length).entries()) {
    const found = mismatch(context, call.args[index], param.type);
    if (found)
      return `Argument ${index + 1} of ${calleeName(call)} is ${found}, but ${param.name} is ${param.type}.`;
  }
  return undefined;
}

/** Released games pass one argument too many to scripts' methods, nearly always a user's id, and Maker lets them. */
function hasOneSpare(context: Context, call: AnyCall, [signature]: Signature[], fewest: number): boolean {
  const owner = call.kind === "MethodCall" ? context.inference.of(call.object) : undefined;
  if (!owner || !context.types.isScriptMember(owner.type, calleeName(call))) return false;
  const count = signature.params.length + 1;
  return fewest === count && call.args.length === count && !firstMismatch(context, call, signature);
}

function checkArguments(context: Context, call: AnyCall, signatures: Signature[]): void {
  const range = argumentRange(context, call.args);
  const usage = `Call it as ${signatures.map((signature) => spell(calleeName(call), signature)).join(" or ")}.`;
  const fitting = signatures.filter((signature) => takes(signature, range));
  if (fitting.length === 0) {
    const spread = range[0] > call.args.length ? ", counting every result of the last" : "";
    const given = `${range[0]} argument${range[0] === 1 ? "" : "s"}${spread}`;
    const report = hasOneSpare(context, call, signatures, range[0]) ? context.warn : context.report;
    return report("argument-count", call, `${calleeName(call)} is given ${given}. ${usage}`);
  }
  const problems = fitting.map((signature) => firstMismatch(context, call, signature));
  if (problems.every(Boolean)) context.report("argument-type", call, `${problems[0]} ${usage}`);
}

function checkCallStyle({ inference, types, report }: Context, call: AnyCall): void {
  const object =
    call.kind === "MethodCall" ? call.object : call.callee.kind === "Member" && call.callee.object;
  const owner = object && inference.of(object);
  if (!owner || types.methods(owner.type, calleeName(call)).length === 0) return;
  const [kind, mark] = call.kind === "MethodCall" ? ["is static", "a dot"] : ["is a method", "a colon"];
  report("call-style", call, `${owner.type}'s ${calleeName(call)} ${kind}. Call it with ${mark}.`);
}

/** The engine skips such a call without a word. */
function checkSpace({ method, report }: Context, call: AnyCall, signatures: Signature[]): void {
  const side = sideOfBody(method?.execSpace);
  if (side === undefined) return;
  const spaces = signatures.map((signature) => ("execSpace" in signature ? signature.execSpace : undefined));
  if (spaces.some((space) => effectOfCall(space, side) !== "ignored")) return;
  const here = side === "server" ? "the server" : "a client";
  const message = `${calleeName(call)} is ${spaces[0]}, and ${method?.name} runs on ${here}, so the call does nothing.`;
  report("wrong-space", call, `${message} Reach the other side through a Server or Client method.`);
}

export function checkCall(context: Context, call: AnyCall): void {
  const signatures = context.inference.signatures(call);
  if (!signatures) return checkCallStyle(context, call);
  checkArguments(context, call, signatures);
  checkSpace(context, call, signatures);
}
