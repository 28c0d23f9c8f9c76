import { type ArenaEffectKind, type ArenaMoment, PASSIVES } from "../../content/passives";
import { nextIndex } from "../../core/random";
import { fireTriggers } from "../../core/triggers";
import { addCue } from "../cues";
import type { Arena } from "../state";

const ARENA_EFFECTS: Record<ArenaEffectKind, (arena: Arena, amount: number, passive: string) => boolean> = {
  survive: ({ hero, cues }, amount, passive) => {
    if (hero.hp > 0) return false;
    hero.hp = Math.min(amount, hero.maxHp);
    addCue(cues, "undying", hero, 0, passive);
    return true;
  },
};

export function notifyPassives(arena: Arena, moment: ArenaMoment): void {
  fireTriggers<ArenaMoment, ArenaEffectKind>(arena.passives, moment, {
    triggersOf: (passive) => PASSIVES[passive].inArena ?? [],
    isLucky: (percent) => nextIndex(arena.random.fight, 100) < percent,
    apply: ({ kind, amount }, passive) => ARENA_EFFECTS[kind](arena, amount, passive),
  });
}
