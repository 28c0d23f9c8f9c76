// The client's copy of each of the server's views.
import { decode } from "../../core/codec";
import { newReceiver, openLetter } from "../../protocol/letters";
import type { Letter, LetterReceiver } from "../../protocol/letters";
import { MAX_VIEW_BYTES } from "../../protocol/topics";
import type { Topic, Topics } from "../../protocol/topics";

type Listener = (view: unknown) => void;

const receivers: Record<string, LetterReceiver | undefined> = {};
const views: Record<string, unknown> = {};
const listeners: Record<string, Listener[] | undefined> = {};

export function latest<Name extends Topic>(topic: Name): Topics[Name] | undefined {
  return views[topic] as Topics[Name] | undefined;
}

/** Hears each view of a topic, starting with the one that has already come. */
export function subscribe<Name extends Topic>(
  topic: Name,
  listener: (view: Topics[Name] | undefined) => void,
): void {
  listeners[topic] = [...(listeners[topic] ?? []), listener as Listener];
  if (views[topic] !== undefined) listener(latest(topic));
}

/** Of the newest view that has been read. */
export function revisionOf(topic: string): number {
  return receivers[topic]?.revision ?? 0;
}

export function receiveLetter(topic: string, letter: Letter): void {
  const receiver = (receivers[topic] ??= newReceiver());
  const payload = openLetter(receiver, letter);
  if (payload === undefined) return;
  views[topic] = decode(payload, MAX_VIEW_BYTES);
  for (const listener of listeners[topic] ?? []) listener(views[topic]);
}
