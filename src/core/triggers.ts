// How held passives answer a moment of a run or of the arena. Each of the two has its own moments and effects.

export interface HeldEffect<Kind> {
  kind: Kind;
  amount: number;
}

export interface HeldTrigger<Moment, Effect> {
  on: Moment;
  /** The chance that it fires; always, when left out. */
  percent?: number;
  /** One copy of the passive is used up, if an effect did anything. */
  spends?: boolean;
  effects: Effect[];
}

/** The rules of the place where a moment comes. */
export interface TriggerHost<Trigger extends HeldTrigger<unknown, unknown>> {
  triggersOf: (passive: string) => readonly Trigger[];
  /** Asked once each time that its moment comes: by its chance, and whatever else paces it here. */
  isDue: (trigger: Trigger, passive: string) => boolean;
  /** False if there was nothing to do. */
  apply: (trigger: Trigger, passive: string) => boolean;
}

/** Each passive answers once, however many are held. Those that would be spent go last, in case they are not needed. */
export function fireTriggers<Trigger extends HeldTrigger<unknown, unknown>>(
  held: string[],
  moment: Trigger["on"],
  host: TriggerHost<Trigger>,
): void {
  const passives = [...new Set(held)];
  for (const spending of [false, true]) {
    for (const passive of passives) {
      for (const trigger of host.triggersOf(passive)) {
        if (trigger.on !== moment || (trigger.spends ?? false) !== spending || !held.includes(passive))
          continue;
        if (host.isDue(trigger, passive) && host.apply(trigger, passive) && spending)
          held.splice(held.indexOf(passive), 1);
      }
    }
  }
}

/** A trigger that lets some of its moments pass. */
export interface Paced {
  /** It fires at each so many of them. */
  every?: number;
  /** It fires once a card fight, or once a wave. */
  once?: boolean;
}

/** `count` is how often its moment has come, this time included. */
export function isItsTurn({ every = 1, once }: Paced, count: number): boolean {
  return once === true ? count === every : count % every === 0;
}
