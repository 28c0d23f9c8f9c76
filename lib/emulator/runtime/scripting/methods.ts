import { effectOfCall, LIFECYCLE_METHODS } from "../../../msw/rules";
import { type Callback, fail, type Packed } from "../core/lua";
import type { ScriptImage, ScriptMethod } from "../image";
import { type Instance, instanceOf } from "../objects/instance";
import { type Declared, findDeclared, findMethod, type ObjectType } from "../objects/object-type";

function ignore(): void {}

function effectIn({ space }: Instance, { execSpace }: ScriptMethod): ReturnType<typeof effectOfCall> {
  return effectOfCall(execSpace, space.isServer ? "server" : "client");
}

export function isIgnoredIn(instance: Instance, method: ScriptMethod): boolean {
  return effectIn(instance, method) === "ignored";
}

export function bodyOf(instance: Instance, { script, method }: Declared): Callback {
  return instance.space.scripts.codeOf(script).bodies[method.name];
}

/** What a call does in the instance's space: the ExecSpace table. */
function dispatcher(instance: Instance, declared: Declared): Callback {
  const { space } = instance;
  const { method } = declared;
  const send = (_target: object, ...args: unknown[]): void =>
    space.world.calls.send(instance, method, table.pack(...args) as Packed);
  if (isIgnoredIn(instance, method)) return ignore;
  if (effectIn(instance, method) === "sent") return send;
  const body = bodyOf(instance, declared);
  if (method.execSpace === "Server") {
    return (target: object, ...args: unknown[]) => {
      instance.sender = undefined;
      return body(target, undefined, ...args);
    };
  }
  if (method.execSpace !== "Multicast") return body;
  return (target: object, ...args: unknown[]) => {
    body(target, ...args);
    send(target, ...args);
  };
}

/** Serves both `self:Method(x)` and `self.Method` handed over as a callback, which arrives bound. */
export function bindMethod(instance: Instance, script: ScriptImage, method: ScriptMethod): Callback {
  const { proxy } = instance;
  const dispatch = dispatcher(instance, { script, method });
  return (...args: unknown[]) => {
    const [first] = select(1, ...args);
    if (rawequal(first, proxy)) return dispatch(...args);
    return dispatch(proxy, ...args);
  };
}

/** `__base:Method(...)` for the scripts that extend `parent`. */
export function baseCaller(parent: ObjectType | undefined): Callback {
  return (proxy: object, name: string, ...args: unknown[]) => {
    const instance = instanceOf(proxy);
    const declared = findDeclared(parent, name);
    // A Multicast body runs on both sides, so its parent's does too.
    if (
      declared &&
      declared.method.execSpace !== "Multicast" &&
      effectIn(instance, declared.method) !== "runs"
    )
      return dispatcher(instance, declared)(proxy, ...args);
    if (declared?.method.execSpace === "Server")
      return bodyOf(instance, declared)(proxy, instance.sender, ...args);
    if (declared) return bodyOf(instance, declared)(proxy, ...args);
    const engineMethod = findMethod(parent, name);
    if (engineMethod) return engineMethod(instance)(proxy, ...args);
    if (!LIFECYCLE_METHODS.includes(name)) fail(`__base has no method ${name}.`);
  };
}
