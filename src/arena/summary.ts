import type { Arena } from "./state";
import { TICKS_PER_SECOND } from "./time";

/** What a creator's script may read of a run in progress. */
export interface ArenaSummary {
  mode: string;
  weapon: string;
  wave: number;
  seconds: number;
  x: number;
  y: number;
  hp: number;
  maxHp: number;
  level: number;
  corpses: number;
  minions: number;
  formation: string;
  kills: number;
}

export function summaryOf(arena: Arena): ArenaSummary {
  const { setup, hero } = arena;
  return {
    mode: setup.mode,
    weapon: setup.weapon,
    wave: arena.wave.number,
    seconds: arena.tick / TICKS_PER_SECOND,
    x: hero.x,
    y: hero.y,
    hp: Math.ceil(hero.hp),
    maxHp: hero.maxHp,
    level: arena.growth.level,
    corpses: arena.corpses,
    minions: arena.minions.count,
    formation: arena.legion.formation,
    kills: arena.tally.kills,
  };
}
