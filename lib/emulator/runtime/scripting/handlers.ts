import type { Client } from "../client";
import type { Callback } from "../core/lua";
import type { Component } from "../entities/entity";
import { modelKey } from "../entities/model-key";
import type { ScriptMethod } from "../image";
import { engineType } from "../objects/engine-type";
import { connect, disconnect } from "../objects/events";
import { Instance } from "../objects/instance";
import type { ObjectType } from "../objects/object-type";
import type { Space } from "../space";
import { isIgnoredIn } from "./methods";

/** Its own and those it inherits and does not override. */
function handlersOf(objectType: ObjectType | undefined): ScriptMethod[] {
  const methods = objectType?.script?.methods;
  if (!methods) return [];
  const inherited = handlersOf(objectType.parent).filter(({ name }) => !objectType.methods.has(name));
  return [...inherited, ...methods.filter((method) => method.sender !== undefined)];
}

function modelSender(space: Space, modelId: string): Instance {
  if (!space.modelSenders.has(modelId))
    space.modelSenders.set(modelId, new Instance(engineType("Entity"), space));
  return space.modelSenders.get(modelId)!;
}

/** What an @EventSender names in this space: nothing, for the local player or UI on the server. */
function senderOf(script: Instance, [kind, name]: string[]): Instance | undefined {
  const { space } = script;
  if (kind === "Self") return (script as Partial<Component>).entity ?? script;
  if (kind === "LocalPlayer") return (space as Partial<Client>).player;
  if (kind === "Entity") return space.entities.byId(name);
  if (kind === "Model") return modelSender(space, modelKey(name));
  const singleton = kind === "Service" || kind === "Logic" ? space.singleton(name) : undefined;
  if (singleton || space.world.engine.lacks(name)) return singleton;
  const problem = `${script.engineType.name} has a handler for @EventSender("${kind}", "${name}"), which does not exist.`;
  space.world.journal.write(space, "error", problem);
}

/** Connects a script's handlers, and gives the function that disconnects them. */
export function connectHandlers(script: Instance): Callback {
  const undo: Callback[] = [];
  for (const handler of handlersOf(script.engineType)) {
    const sender = isIgnoredIn(script, handler) ? undefined : senderOf(script, handler.sender!);
    if (!sender) continue;
    const eventName = handler.params[0].type;
    const listener = connect(sender, eventName, script.values[handler.name]);
    undo.push(() => disconnect(sender, eventName, listener));
  }
  return () => undo.forEach((action) => action());
}
