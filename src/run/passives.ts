import type { RunEffectKind, RunMoment, RunTrigger } from "../content/goods/types";
import { PASSIVES } from "../content/passives";
import { WARDS } from "../content/run/bag";
import type { Loot } from "../content/run/rewards";
import { isIdIn } from "../core/records";
import { fireTriggers } from "../core/triggers";
import { gearOf } from "./gear";
import type { RunState } from "./state";
import { chance, freshStream } from "./streams";

const RUN_EFFECTS: Record<RunEffectKind, (run: RunState, amount: number, passive: string) => boolean> = {
  keepGear: ({ death, worn }, amount, by) => {
    const saved = death?.lost.splice(0, amount) ?? [];
    for (const gear of saved) {
      worn[gearOf(gear).slot] = gear;
      death?.kept.push({ gear, by });
    }
    return saved.length > 0;
  },
};

export function notifyPassives(run: RunState, moment: RunMoment): void {
  fireTriggers<RunTrigger>(run.passives, moment, {
    triggersOf: (passive) => PASSIVES[passive].inRuns ?? [],
    isDue: ({ percent }) => percent === undefined || chance(freshStream(run), percent),
    apply: ({ effects }, passive) =>
      effects.filter(({ kind, amount }) => RUN_EFFECTS[kind](run, amount, passive)).length > 0,
  });
}

export function countHeld(passives: readonly string[], id: string): number {
  return passives.filter((held) => held === id).length;
}

export function holdsTheMost(run: RunState, id: string): boolean {
  return countHeld(run.passives, id) >= PASSIVES[id].most;
}

/** Undefined for loot of another kind. */
export function passiveOf(loot: Loot): string | undefined {
  return loot.kind === "passive" ? loot.id : isIdIn(WARDS, loot.kind) ? loot.kind : undefined;
}
