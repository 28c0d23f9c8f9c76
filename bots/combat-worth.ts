// What an effect is worth right now, in points of damage. Rules of thumb, read from the player's view alone.
import { aimOf, livingFoes, stacksOf } from "../src/combat/amounts";
import { cardOf } from "../src/cards/cards";
import { holds } from "../src/combat/effects";
import { intendedMove } from "../src/combat/foes";
import { damageThroughGuards } from "../src/combat/health";
import { freeSlots, minionAttack, minionForce, minionHp } from "../src/combat/legion";
import { ASKS_FOR } from "../src/combat/questions";
import { incomingDamage, intendedHit } from "./combat-estimates";
import type { Fighter, FightView, Foe } from "../src/combat/types";
import type { MinionId } from "../src/content/bestiary";
import { MINION_ROLES } from "../src/content/combat/minion-roles";
import type { Effect } from "../src/content/combat/types";
import { clamp } from "../src/core/numbers";

/** What the bot works out once, before it weighs its options. */
export interface Outlook {
  fight: FightView;
  foes: Foe[];
  /** The HP that ending the turn now would cost. */
  danger: number;
  /** What a point of HP is worth. */
  caution: number;
  turnsLeft: number;
  /** What a corpse is worth to this deck. */
  corpseWorth: number;
}

const DAMAGE_A_TURN = 22;
const CARD_WORTH = 3;
const ENERGY_WORTH = 5;
/** It does not weigh what a choice could bring: any is worth a little less than a Strike. */
const CHOICE_WORTH = 5;

/** What a stack of a power gives each turn; one that is not listed gives about 1.5. */
const POWER_WORTH: Record<string, number> = {
  insight: 4,
  lichdom: 7,
  muster: 7,
  bulwark: 4,
  contagion: 2,
  chainReaction: 0.4,
  pyre: 3,
  undying: 0,
};

function spendsAllCorpses(key: string): boolean {
  return cardOf(key).effects[0]?.kind === "explode";
}

export function outlookOf(fight: FightView): Outlook {
  const foes = livingFoes(fight);
  let foeHp = 0;
  for (const foe of foes) foeHp += foe.hp;
  const danger = Math.max(0, incomingDamage(fight) - fight.hero.block - stacksOf(fight.hero, "boneArmor"));
  const explodes = [fight.hand, fight.draw, fight.discard].some((pile) =>
    pile.some((key) => spendsAllCorpses(key)),
  );
  return {
    fight,
    foes,
    danger,
    caution: danger >= fight.hero.hp ? 10 : 1.4,
    turnsLeft: clamp(foeHp / DAMAGE_A_TURN, 0.5, 7),
    corpseWorth: foeHp < DAMAGE_A_TURN ? 0 : explodes ? 3.5 : fight.corpses < 3 ? 2 : 0.5,
  };
}

function threatOf(fight: FightView, foe: Foe): number {
  let threat = 0;
  for (const effect of intendedMove(foe).effects) {
    if (effect.kind === "damage") threat += intendedHit(fight, foe, effect) * (effect.hits ?? 1);
  }
  return threat;
}

function damageWorth(outlook: Outlook, foe: Foe, amount: number, hits: number): number {
  const damage = damageThroughGuards(foe, amount) * hits;
  const standing = foe.hp - stacksOf(foe, "poison");
  if (standing <= 0) return 0.1;
  if (damage >= standing + foe.block) {
    const last = outlook.foes.length === 1 ? 100 : 8;
    return standing + last + Math.min(outlook.danger, threatOf(outlook.fight, foe)) * outlook.caution;
  }
  const stripped = Math.min(hits, stacksOf(foe, "veil")) * 5;
  return damage * (1 + 4 / (standing + 10)) + stripped - stacksOf(foe, "thorns") * hits;
}

function debuffWorth(outlook: Outlook, foe: Foe, status: string, amount: number): number {
  const held = stacksOf(foe, status);
  if (status === "poison") {
    const ticks = Math.min(outlook.turnsLeft, held + amount / 2 + 0.5);
    return clamp(amount * Math.max(1, ticks * 0.8), 0, Math.max(0, foe.hp - held));
  }
  if (status === "weak" && held === 0) return (threatOf(outlook.fight, foe) / 4) * outlook.caution + amount;
  return Math.min(amount, outlook.turnsLeft) * (held === 0 ? 4 : 2);
}

function worthOnFoe(outlook: Outlook, effect: Effect, amount: number, foe: Foe): number {
  const hits = effect.hits ?? 1;
  const poison = stacksOf(foe, "poison");
  if (effect.kind === "status") return debuffWorth(outlook, foe, effect.id as string, amount * hits);
  if (effect.kind === "fester") return poison;
  if (effect.kind === "multiplyPoison")
    return debuffWorth(outlook, foe, "poison", poison * (amount - 1)) - 10;
  return damageWorth(outlook, foe, amount, hits);
}

function guardWorth(outlook: Outlook, amount: number, lasting: boolean): number {
  const used = Math.min(amount, outlook.danger);
  return used * outlook.caution + (amount - used) * (lasting ? 0.7 : 0.02);
}

function raiseWorth(outlook: Outlook, id: MinionId, count: number): number {
  const raised = Math.min(count, Math.max(1, freeSlots(outlook.fight)));
  const reach = MINION_ROLES[id].aim === "all" ? outlook.foes.length : 1;
  const attack = (minionAttack(id) + stacksOf(outlook.fight.hero, "fervor")) * reach;
  return guardWorth(outlook, minionHp(id) * raised, true) + attack * raised * Math.min(2, outlook.turnsLeft);
}

function legionForce(fight: FightView): number {
  let force = 0;
  for (const minion of fight.minions) force += minionForce(fight, minion);
  return force;
}

function worthOnSelf(outlook: Outlook, effect: Effect, amount: number): number {
  const { fight } = outlook;
  const { hero } = fight;
  switch (effect.kind) {
    case "block":
      return guardWorth(outlook, amount, stacksOf(hero, "bulwark") > 0);
    case "status":
      return amount * (POWER_WORTH[effect.id as string] ?? 1.5) * outlook.turnsLeft;
    case "heal":
      return Math.min(amount, hero.maxHp - hero.hp);
    case "loseHp":
      return amount >= hero.hp - outlook.danger ? -1000 : -amount;
    case "draw":
    case "create":
      return amount * (fight.energy > 1 ? CARD_WORTH : 0.5);
    case "energy":
    case "mana":
      return fight.hand.length > fight.energy + 1 ? amount * ENERGY_WORTH : 0;
    case "corpses":
      return Math.min(amount, hero.corpseCapacity - fight.corpses) * outlook.corpseWorth;
    case "raise":
      return raiseWorth(outlook, effect.id as MinionId, amount);
    case "refine":
      return 12;
    case "sacrifice":
      return -(fight.minions[0]?.hp ?? 0);
    case "command":
      return legionForce(fight) * amount;
    case "fortify":
      return guardWorth(outlook, amount * fight.minions.length, true);
    default:
      return ASKS_FOR[effect.kind] !== undefined || effect.kind === "turncoat" ? CHOICE_WORTH : 0;
  }
}

export function effectWorth(outlook: Outlook, effect: Effect, amount: number, target?: Fighter): number {
  const { fight, foes } = outlook;
  if (effect.when !== undefined && !holds(effect.when, fight, target)) return 0;
  const aim = effect.kind === "explode" ? "all" : aimOf(effect);
  if (aim === "self" || aim === "allies") return worthOnSelf(outlook, effect, amount);
  if (aim === "target") return worthOnFoe(outlook, effect, amount, target as Foe);
  let worth = effect.kind === "explode" ? -fight.corpses * outlook.corpseWorth * 0.5 : 0;
  for (const foe of foes) worth += worthOnFoe(outlook, effect, amount, foe);
  return aim === "random" ? worth / foes.length : worth;
}
