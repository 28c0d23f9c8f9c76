import { apiType } from "../core/api";
import { type Callback, type Fields, fail, metatableOf, withMetatable } from "../core/lua";
import type { Entity } from "../entities/entity";
import type { Space } from "../space";
import { isRaised } from "./emulation";
import { engineType } from "./engine-type";
import { Instance } from "./instance";
import { newType, noSuchMember, type ObjectType } from "./object-type";

/** Scripts hold it as the token that DisconnectEvent takes. */
export type Listener = object;

interface Subscription {
  engineType: ObjectType;
  __index: Callback;
  callback?: Callback;
}

const LISTENER_TYPE = newType("EventHandlerBase", "Misc");
const refuseRead = (_listener: Listener, key: unknown): never => noSuchMember(LISTENER_TYPE, key);

function warnIfNeverSent(space: Space, eventName: string): void {
  const { catalog, journal } = space.world;
  if (!catalog.findType(eventName))
    journal.warnOnce(space, `No event is named ${eventName}, so its listener never runs.`);
  else if (apiType(eventName) && !isRaised(eventName))
    journal.warnOnce(space, `The emulator never raises ${eventName}.`);
}

export function connect(sender: Instance, eventName: string, callback: Callback): Listener {
  warnIfNeverSent(sender.space, eventName);
  sender.space.heard.add(eventName);
  const subscription: Subscription = { engineType: LISTENER_TYPE, __index: refuseRead, callback };
  const listener = withMetatable({}, subscription);
  // The list is replaced, never changed, so that a handler may connect and disconnect while it is walked.
  const listeners = (sender.listeners ??= new LuaMap());
  listeners.set(eventName, [...(listeners.get(eventName) ?? []), listener]);
  return listener;
}

export function disconnect(sender: Instance, eventName: string, listener: Listener | undefined): boolean {
  const listeners = sender.listeners?.get(eventName);
  if (!listener || !listeners?.includes(listener)) return false;
  metatableOf<Subscription>(listener)!.callback = undefined;
  const others = listeners.filter((other) => other !== listener);
  sender.listeners!.set(eventName, others);
  return true;
}

function modelSenderOf(sender: Instance): Instance | undefined {
  const modelId = rawget(sender as Partial<Entity>, "template")?.modelId;
  return modelId === undefined ? undefined : sender.space.modelSenders.get(modelId);
}

export function isHeard(sender: Instance, eventName: string): boolean {
  return (
    sender.space.heard.has(eventName) &&
    (sender.listeners?.has(eventName) === true || modelSenderOf(sender)?.listeners?.has(eventName) === true)
  );
}

/** Each handler runs as a call chain of its own, so one that waits or fails holds up no other. */
export function send(sender: Instance, event: Instance): void {
  for (const listener of sender.listeners?.get(event.engineType.name) ?? []) {
    const { callback } = metatableOf<Subscription>(listener)!;
    if (callback) sender.space.tasks.run(callback, event.proxy);
  }
  const model = modelSenderOf(sender);
  if (model) send(model, event);
}

export function engineEvent(space: Space, eventName: string, fields: Fields): Instance {
  const event = new Instance(engineType(eventName), space);
  for (const [key, value] of pairs(fields)) event.set(key, value);
  return event;
}

/** Sends an engine event. */
export function raise(sender: Instance, eventName: string, fields: Fields = {}): void {
  if (isHeard(sender, eventName)) send(sender, engineEvent(sender.space, eventName, fields));
}

function eventNameOf(key: unknown): string {
  if (typeof key === "string") return key;
  const { denotes } = metatableOf<{ denotes: ObjectType }>(key)!;
  return denotes.kind === "Event" ? denotes.name : fail(`${denotes.name} is not an event type.`);
}

/** What entities, Logics and services have in common. */
export const EVENT_METHODS: Record<string, Callback> = {
  ConnectEvent: (sender, key, callback) => connect(sender, eventNameOf(key), callback),
  DisconnectEvent: (sender, key, listener) => disconnect(sender, eventNameOf(key), listener),
  SendEvent: send,
};
