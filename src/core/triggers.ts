// How held passives answer a moment of a run or of the arena. Each of the two has its own moments and effects.

export interface HeldEffect<Kind> {
  kind: Kind;
  amount: number;
}

export interface HeldTrigger<Moment, Kind> {
  on: Moment;
  /** The chance that it fires; always, when left out. */
  percent?: number;
  /** One copy of the passive is used up, if an effect did anything. */
  spends?: boolean;
  effects: HeldEffect<Kind>[];
}

/** The rules of the place where a moment comes. */
export interface TriggerHost<Moment, Kind> {
  triggersOf: (passive: string) => readonly HeldTrigger<Moment, Kind>[];
  isLucky: (percent: number) => boolean;
  /** False if there was nothing to do. */
  apply: (effect: HeldEffect<Kind>, passive: string) => boolean;
}

/** Each passive answers once, however many are held. Those that would be spent go last, in case they are not needed. */
export function fireTriggers<Moment, Kind>(
  held: string[],
  moment: Moment,
  host: TriggerHost<Moment, Kind>,
): void {
  const passives = [...new Set(held)];
  for (const spending of [false, true]) {
    for (const passive of passives) {
      for (const { on, percent, spends, effects } of host.triggersOf(passive)) {
        if (on !== moment || (spends ?? false) !== spending || !held.includes(passive)) continue;
        if (percent !== undefined && !host.isLucky(percent)) continue;
        const applied = effects.filter((effect) => host.apply(effect, passive));
        if (spending && applied.length > 0) held.splice(held.indexOf(passive), 1);
      }
    }
  }
}
