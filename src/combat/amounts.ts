// The arithmetic of a fight.
import { FIGHT_RULES } from "../content/combat/rules";
import { STATUSES } from "../content/combat/statuses";
import type { Aim, Counter, Effect } from "../content/combat/types";
import { MINIONS } from "../content/minions";
import { STAT_CAPS } from "../core/stats";
import { lawOf } from "./passives";
import type { Fighter, FightView, Foe, Memory } from "./types";

export const HERO_UID = 0;

export function stacksOf(fighter: Fighter, status: string): number {
  return fighter.statuses[status] ?? 0;
}

export function livingFoes(fight: FightView): Foe[] {
  const living: Foe[] = [];
  for (const foe of fight.foes) if (foe.hp > 0) living.push(foe);
  return living;
}

/** An attack as it leaves the attacker. Not rounded: `landedDamage` rounds, once. */
export function attackForce(base: number, attacker: Fighter): number {
  const { strength, weak } = attacker.statuses;
  const force = base + (strength ?? 0);
  return weak === undefined ? force : force * FIGHT_RULES.weakFactor;
}

export function landedDamage(force: number, target: Fighter | undefined): number {
  const vulnerable = target !== undefined && target.statuses.vulnerable !== undefined;
  return force > 0 ? Math.floor(vulnerable ? force * FIGHT_RULES.vulnerableFactor : force) : 0;
}

export function cardBlock(base: number, fighter: Fighter): number {
  const { dexterity, frail } = fighter.statuses;
  const block = base + (dexterity ?? 0);
  if (block <= 0) return 0;
  return frail === undefined ? block : Math.floor(block * FIGHT_RULES.frailFactor);
}

/** What an explosion deals for each corpse. */
export function blastPerCorpse(amount: number, hero: Fighter): number {
  return amount + stacksOf(hero, "volatile");
}

export function slotLimit(fight: FightView): number {
  const cap = lawOf(fight, "slotCap");
  return Math.min(
    cap > 0 ? cap : STAT_CAPS.summonSlots,
    fight.hero.summonSlots + stacksOf(fight.hero, "ranks"),
  );
}

export function freeSlots(fight: FightView): number {
  let free = slotLimit(fight);
  for (const minion of fight.minions) free -= MINIONS[minion.id].slots;
  return free;
}

/** What a counter reads from. */
export interface Reckoning extends Memory {
  actor: Fighter;
  target?: Fighter;
}

const COUNTERS: Record<Counter, (fight: FightView, from: Reckoning) => number> = {
  corpses: (fight) => fight.corpses,
  minions: (fight) => fight.minions.length,
  fallen: (fight) => fight.tally.fallen,
  block: (_fight, from) => from.actor.block,
  consumed: (_fight, from) => from.consumed,
  poison: (_fight, from) => (from.target === undefined ? 0 : stacksOf(from.target, "poison")),
  energy: (fight, from) => from.energy ?? fight.energy,
  unraised: (_fight, from) => from.shortfall ?? 0,
  unpaid: (_fight, from) => from.shortfall ?? 0,
  itsHp: (_fight, from) => from.victim?.hp ?? 0,
  itsAttack: (_fight, from) => from.victim?.attack ?? 0,
  foes: (fight) => livingFoes(fight).length,
  kills: (fight) => fight.tally.kills,
  hand: (fight) => fight.hand.length,
  buried: (fight) => fight.buried?.length ?? 0,
  freeSlots: (fight) => Math.max(0, freeSlots(fight)),
  turn: (fight) => fight.turn,
};

export function amountOf(effect: Effect, fight: FightView, from: Reckoning): number {
  if (effect.per === undefined) return effect.amount;
  return (effect.base ?? 0) + effect.amount * COUNTERS[effect.per](fight, from);
}

export function aimOf(effect: Effect): Aim {
  const { kind, to } = effect;
  if (to !== undefined) return to;
  if (kind === "damage" || kind === "fester" || kind === "multiplyPoison" || kind === "execute")
    return "target";
  return kind === "status" && STATUSES[effect.id as string].harmful === true ? "target" : "self";
}
