// What a card or an intent would come to, without playing it.
import type { Effect } from "../content/combat/types";
import { damageAfterDefense } from "../core/stats";
import { amountOf, attackForce, blastPerCorpse, cardBlock, landedDamage, type Reckoning } from "./amounts";
import { cardOf, type Card } from "./cards";
import { intendedMove } from "./foes";
import type { Fighter, FightView, Foe } from "./types";

function consumedBy(effect: Effect, fight: FightView, before: number): number {
  if (effect.kind === "explode") return fight.corpses;
  if (effect.kind === "sacrifice") return Math.min(effect.amount, fight.minions.length);
  if (effect.kind === "purge") return fight.hand.filter((key) => cardOf(key).type === "curse").length;
  return before;
}

function previewAmount(effect: Effect, fight: FightView, from: Reckoning): number {
  const { hero, corpses } = fight;
  const amount = amountOf(effect, fight, from);
  if (effect.kind === "damage") return landedDamage(attackForce(amount, hero), from.target);
  if (effect.kind === "block") return cardBlock(amount, hero);
  if (effect.kind !== "explode") return amount;
  return corpses === 0
    ? 0
    : landedDamage(attackForce(corpses * blastPerCorpse(amount, hero), hero), from.target);
}

/** The amount of each of the card's effects, after the hero's statuses and the target's Vulnerable. */
export function previewAmounts(fight: FightView, card: Card, target?: Fighter): number[] {
  const from: Reckoning = { actor: fight.hero, target, consumed: 0 };
  const amounts: number[] = [];
  for (const effect of card.effects) {
    const amount = previewAmount(effect, fight, from);
    amounts.push(amount);
    from.consumed = consumedBy(effect, fight, from.consumed);
  }
  return amounts;
}

function damageOnHero(fight: FightView, force: number): number {
  const damage = landedDamage(force, fight.hero);
  return damage > 0 ? damageAfterDefense(damage, fight.hero.defense) : 0;
}

/** One hit of a foe's attack as it would land on the hero, before minions and block. */
export function intendedHit(fight: FightView, foe: Foe, effect: Effect): number {
  return damageOnHero(fight, attackForce(effect.amount, foe));
}

/** The damage that the foes' intents would get past the minions, before block, if every foe lived to act. */
export function incomingDamage(fight: FightView): number {
  const wall = fight.minions.map((minion) => minion.hp);
  let total = 0;
  for (const foe of fight.foes) {
    if (foe.hp === 0) continue;
    for (const effect of intendedMove(foe).effects) {
      if (effect.kind === "smite") {
        for (let place = 0; place < wall.length; place++)
          wall[place] = Math.max(0, wall[place] - effect.amount);
      } else if (effect.kind === "damage") {
        for (let hits = effect.hits ?? 1; hits > 0; hits--) {
          total += damageOnHero(fight, forcePast(wall, attackForce(effect.amount, foe)));
        }
      }
    }
  }
  return total;
}

/** Wears the wall of minions' HP down, and returns the force that is left. */
function forcePast(wall: number[], force: number): number {
  let left = force;
  for (let place = 0; place < wall.length && left >= 1; place++) {
    const taken = Math.min(wall[place], Math.floor(left));
    wall[place] -= taken;
    left -= taken;
  }
  return left < 1 && left !== force ? 0 : left;
}
