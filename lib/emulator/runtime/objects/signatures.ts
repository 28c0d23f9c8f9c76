import type { ApiParam } from "../core/api";
import { fail, metatableOf, type Packed } from "../core/lua";
import { loosely, tolerate } from "../scripting/leniency";
import { converterFor, MISMATCH, orNil } from "./convert";
import type { Instance } from "./instance";
import { type Converter, describe } from "./object-type";

export interface Signature {
  params: ApiParam[];
  converters: Converter[];
  defaults: unknown[];
}

const CALLBACKS = ["callbackFunction", "completeCallback"];

/** Numbers, booleans and strings. Other defaults are left to the emulation. */
export function plainLiteral(text: string | undefined): unknown {
  if (text === undefined) return undefined;
  if (text === "true" || text === "false") return text === "true";
  return tonumber(text) ?? string.match(text, '^"(.*)"$')[0];
}

export function signatureOf(params: ApiParam[], mayBeNil = CALLBACKS): Signature {
  const signature: Signature = { params, converters: [], defaults: [] };
  params.forEach((param, index) => {
    const optional = param.default !== undefined || mayBeNil.includes(param.name);
    signature.converters[index] = optional ? orNil(converterFor(param.type)) : converterFor(param.type);
    signature.defaults[index] = plainLiteral(param.default);
  });
  return signature;
}

function fits({ params, converters }: Signature, args: Packed): boolean {
  if (args.n > params.length && params[params.length - 1]?.variadic !== true) return false;
  for (const index of $range(0, params.length - 1)) {
    if (converters[index](args[index]) === MISMATCH) return false;
  }
  return true;
}

function complaint(callee: string, signatures: Signature[], args: Packed): string {
  const given: string[] = [];
  for (const index of $range(0, args.n - 1)) given.push(describe(args[index]));
  const forms = signatures.map(({ params }) => `(${params.map((p) => `${p.type} ${p.name}`).join(", ")})`);
  return `${callee} takes ${forms.join(" or ")}, but got ${args.n === 0 ? "nothing" : given.join(", ")}.`;
}

/** Picks the overload, and converts the arguments in place. */
export function applySignature(callee: string, signatures: Signature[], args: Packed): Signature {
  for (const signature of signatures) {
    if (!fits(signature, args)) continue;
    const { params, converters, defaults } = signature;
    for (const index of $range(0, params.length - 1)) {
      args[index] = converters[index](args[index]) ?? defaults[index];
    }
    if (!params[params.length - 1]?.variadic) args.n = params.length;
    return signature;
  }
  const problem = complaint(callee, signatures, args);
  for (const signature of signatures) {
    const read = { n: args.n } as Packed;
    signature.params.forEach((param, index) => {
      const isFit = signature.converters[index](args[index]) !== MISMATCH;
      read[index] =
        isFit || index >= args.n ? args[index] : (loosely(param.type, args[index]) ?? args[index]);
    });
    if (!fits(signature, read)) continue;
    tolerate("conversion", problem);
    Object.assign(args, read);
    return applySignature(callee, [signature], args);
  }
  fail(problem);
}

/** Swaps what scripts see for the emulator's own objects, except where the engine only stores the argument. */
export function unwrapArguments(callee: string, { params }: Signature, args: Packed): void {
  for (const index of $range(0, params.length - 1)) {
    const instance = type(args[index]) === "table" ? metatableOf<Instance>(args[index]) : undefined;
    if (!instance || !rawget(instance, "proxy") || params[index].type.length === 1 || params[index].variadic)
      continue;
    if (instance.state === "gone") fail(`${callee} was given a destroyed ${instance.engineType.name}.`);
    args[index] = instance;
  }
}
