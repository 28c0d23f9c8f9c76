import type { ApiMethod } from "../core/api";
import { type Callback, fail, metatableOf, notEmulated, type Packed } from "../core/lua";
import { tolerate } from "../scripting/leniency";
import { emulationOf } from "./emulation";
import { warnOfInertCall } from "./inert";
import type { Instance } from "./instance";
import { isA } from "./object-type";
import { applySignature, type Signature, signatureOf, unwrapArguments } from "./signatures";

/** Whether the call runs here. One that belongs to the other side is sent there, or refused. */
function runsHere(receiver: Instance, method: ApiMethod, signature: Signature, args: Packed): boolean {
  const { space } = receiver;
  const onlyFor = space.isServer ? "ClientOnly" : "ServerOnly";
  if (method.execSpace === onlyFor) {
    tolerate(
      "space",
      `LEA-3022: ${receiver.engineType.name}:${method.name} is ${onlyFor}, but ${space.name} called it.`,
    );
    return false;
  }
  if (method.execSpace !== (space.isServer ? "Client" : "Server")) return true;
  space.world.calls.sendEngineCall(receiver, method.name, signature.params, args);
  return false;
}

/** One engine method as scripts call it: checked against its overloads, then handed to its emulation. */
export function engineMethod(typeName: string, overloads: ApiMethod[]): Callback {
  const [method] = overloads;
  const callee = `${typeName}:${method.name}`;
  const emulation = emulationOf(typeName);
  const inert = emulation.inert?.[method.name];
  const body = emulation.methods?.[method.name] ?? inert;
  const signatures = overloads.map((overload) => signatureOf(overload.params, emulation.mayBeNil));
  const checked = emulation.unchecked?.includes(method.name) !== true;
  return (target: unknown, ...rest: unknown[]) => {
    if (!isA(target, typeName)) fail(`LEA-1101: call ${callee} with a colon, not a dot.`);
    if (!body) notEmulated(callee);
    const receiver = emulation.fields ? target : metatableOf<Instance>(target);
    if (!checked) return body(receiver, ...rest);
    const args = table.pack(...rest) as Packed;
    const signature = applySignature(callee, signatures, args);
    if (method.execSpace && !runsHere(receiver as Instance, method, signature, args)) return;
    if (inert) warnOfInertCall(receiver as Instance, typeName, method.name);
    unwrapArguments(callee, signature, args);
    return body(receiver, ...table.unpack(args, 1, args.n));
  };
}

/** A constructor or a static method. */
export function checkedFunction(
  callee: string,
  overloads: Pick<ApiMethod, "params">[],
  body: Callback,
): Callback {
  const signatures = overloads.map((overload) => signatureOf(overload.params));
  return (...rest: unknown[]) => {
    const args = table.pack(...rest) as Packed;
    applySignature(callee, signatures, args);
    return body(...table.unpack(args, 1, args.n));
  };
}
