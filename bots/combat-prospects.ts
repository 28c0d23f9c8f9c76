// How well a fight stands as a turn begins, in points of damage. The planner compares the ends of its lines by it.
import { stacksOf } from "../src/combat/amounts";
import { cardOf } from "../src/cards/cards";
import { minionForce } from "../src/combat/legion";
import type { FightView, Foe } from "../src/combat/types";
import { ENCOUNTERS } from "../src/content/combat/encounters";
import { FOES } from "../src/content/combat/foes";
import { MINION_ROLES } from "../src/content/combat/minion-roles";
import { clamp } from "../src/core/numbers";
import { idsOf } from "../src/core/records";

/** What is settled once a turn, so that all its lines are weighed alike. */
export interface Scales {
  turnsLeft: number;
  corpse: number;
  mana: number;
  potion: number;
}

const DECIDED = 1000;
const HP_WORTH = 1.8;
/** HP below this counts double. */
const LOW_HP = 25;
const DAMAGE_A_TURN = [20, 32, 44];

/** What a stack of each of the hero's statuses gives a turn. */
const POWER_WORTH: Record<string, number> = {
  strength: 1.5,
  dexterity: 1.8,
  insight: 4,
  lichdom: 7,
  muster: 8,
  bulwark: 5,
  graveyard: 3,
  miasma: 3,
  boneArmor: 1.4,
  pyre: 4,
  volatile: 2,
  venom: 3,
  contagion: 2,
  aftermath: 1.5,
  unquiet: 1.5,
  urn: 1.5,
  circle: 3,
  boneWard: 1.4,
  chainReaction: 0.3,
  ranks: 0.5,
  undying: 30,
  weak: -1,
  frail: -1,
  vulnerable: -1.5,
  poison: -1.2,
};

function meanAttack(id: string): number {
  const { moves } = FOES[id as Foe["id"]];
  let sum = 0;
  for (const move of idsOf(moves)) {
    for (const { kind, per, base, amount, hits } of moves[move].effects)
      if (kind === "damage") sum += (per === undefined ? amount : (base ?? 0) + amount * 2) * (hits ?? 1);
  }
  return sum / idsOf(moves).length;
}

/** As a player knows them after a few meetings. */
const MEAN_ATTACKS: Record<string, number> = {};
for (const id of idsOf(FOES)) MEAN_ATTACKS[id] = meanAttack(id);

export function scalesOf(fight: FightView): Scales {
  const { act, kind } = ENCOUNTERS[fight.encounter];
  const foeHp = fight.foes.reduce((sum, foe) => sum + foe.hp, 0);
  const turnsLeft = clamp(foeHp / (DAMAGE_A_TURN[act - 1] ?? DAMAGE_A_TURN[2]) - 1, 0.3, 7);
  const explodes = [...fight.hand, ...fight.draw, ...fight.discard].some(
    (key) => cardOf(key).effects[0]?.kind === "explode",
  );
  return {
    turnsLeft,
    corpse: Math.min(1, turnsLeft) * (explodes ? 3.5 : 1),
    mana: kind === "boss" ? 3 : kind === "elite" ? 9 : 14,
    potion: kind === "boss" ? 8 : kind === "elite" ? 18 : 30,
  };
}

function burdenOf(foe: Foe, { turnsLeft }: Scales): number {
  const { poison = 0, strength = 0, weak = 0, vulnerable = 0, veil = 0 } = foe.statuses;
  const ticks = Math.min(poison, turnsLeft + 0.5);
  const standing = Math.max(0, foe.hp - ticks * (poison - (ticks - 1) / 2) * 0.9);
  const attack = foe.hp <= poison ? 0 : MEAN_ATTACKS[foe.id] + strength;
  // Wounds on a foe that is near its end are worth more, as they silence it sooner.
  const threat = attack * (0.6 + Math.sqrt(standing) / 6) * (weak > 0 ? 0.88 : 1);
  const exposed = Math.min(vulnerable, turnsLeft) * Math.min(5, standing / 4);
  return standing + threat + foe.block * 0.3 + veil * 4 - exposed;
}

function legionWorth(fight: FightView, { turnsLeft }: Scales, foes: number): number {
  let worth = 0;
  for (const minion of fight.minions) {
    const reach = MINION_ROLES[minion.id].aim === "all" ? foes : 1;
    worth +=
      minion.hp * Math.min(1.2, turnsLeft) + minionForce(fight, minion) * reach * Math.min(1.8, turnsLeft);
  }
  return worth;
}

export function prospectsOf(fight: FightView, scales: Scales): number {
  const { hero } = fight;
  let worth = (hero.hp + Math.min(hero.hp, LOW_HP)) * HP_WORTH + (fight.grown?.length ?? 0) * 8;
  worth += hero.mp * scales.mana + fight.potions.length * scales.potion;
  if (fight.phase === "won") return DECIDED + worth;
  let foes = 0;
  for (const foe of fight.foes) {
    if (foe.hp > 0) foes += 1;
    worth -= foe.hp > 0 ? burdenOf(foe, scales) : stacksOf(foe, "returning") > 0 ? foe.maxHp / 3 : 0;
  }
  if (fight.phase === "lost") return worth - 10 * DECIDED;
  // Whole numbers, so that the order of the statuses cannot change the sum.
  let powers = 0;
  for (const status of Object.keys(hero.statuses))
    powers += Math.round(hero.statuses[status] * (POWER_WORTH[status] ?? 1) * 10);
  worth += (powers / 10) * scales.turnsLeft + fight.corpses * scales.corpse + hero.block;
  return worth + legionWorth(fight, scales, foes) + (fight.buried?.length ?? 0) * 3;
}
