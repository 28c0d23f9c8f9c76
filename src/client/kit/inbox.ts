type Listener = (value: unknown) => void;

const latest: Record<string, unknown> = {};
const listeners: Record<string, Listener[] | undefined> = {};

/** Hears each view that the server publishes on a topic, starting with the one that has already come. */
export function subscribe<View>(topic: string, listener: (view: View | undefined) => void): void {
  listeners[topic] = [...(listeners[topic] ?? []), listener as Listener];
  if (latest[topic] !== undefined) listener(latest[topic] as View);
}

export function deliver(topic: string, value: unknown): void {
  latest[topic] = value;
  for (const listener of listeners[topic] ?? []) listener(value);
}
