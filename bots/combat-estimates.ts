// The sensible bot's quick guesses at what a card or an intent comes to. Players are shown src/combat/preview.ts.
import type { Effect } from "../src/content/combat/types";
import { damageAfterDefense } from "../src/core/stats";
import {
  amountOf,
  attackForce,
  blastPerCorpse,
  cardBlock,
  landedDamage,
  type Reckoning,
} from "../src/combat/amounts";
import type { Card } from "../src/cards/types";
import { cardOf } from "../src/cards/cards";
import { intendedMove } from "../src/combat/foes";
import type { Fighter, FightView, Foe, Hero } from "../src/combat/types";

function consumedBy(effect: Effect, fight: FightView, before: number): number {
  if (effect.kind === "explode") return fight.corpses;
  if (effect.kind === "spend") return Math.min(effect.amount, fight.corpses);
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

function damageOnHero(hero: Hero, force: number): number {
  const damage = landedDamage(force, hero);
  return damage > 0 ? damageAfterDefense(damage, hero.defense) : 0;
}

/** One hit of a foe's attack as it would land on the hero, before minions and block. */
export function intendedHit(fight: FightView, foe: Foe, effect: Effect): number {
  return damageOnHero(fight.hero, attackForce(effect.amount, foe));
}

/** The enemy phase so far, in a forecast. */
interface Forecast {
  hero: Hero;
  /** The HP that each minion has left. */
  wall: number[];
  /** Strength that earlier foes have given to all. */
  rallied: number;
  damage: number;
}

/** Wears the wall down, and returns the force that is left. */
function forcePast(wall: number[], force: number): number {
  let left = force;
  for (let place = 0; place < wall.length && left >= 1; place++) {
    const taken = Math.min(wall[place], Math.floor(left));
    wall[place] -= taken;
    left -= taken;
  }
  return left < 1 && left !== force ? 0 : left;
}

function foresee(forecast: Forecast, foe: Foe, effect: Effect): void {
  const { kind, id, amount } = effect;
  if (kind === "damage") {
    const force = attackForce(amount + forecast.rallied, foe);
    for (let hits = effect.hits ?? 1; hits > 0; hits--) {
      forecast.damage += damageOnHero(forecast.hero, forcePast(forecast.wall, force));
    }
  } else if (kind === "smite") {
    forecast.wall = forecast.wall.map((hp) => Math.max(0, hp - amount));
  } else if (kind === "status" && id === "vulnerable") {
    forecast.hero = { ...forecast.hero, statuses: { vulnerable: amount } };
  } else if (kind === "status" && id === "strength" && effect.to === "allies") {
    forecast.rallied += amount;
  }
}

/** The damage that the foes' intents would get past the minions, before block, if every foe lived to act. */
export function incomingDamage(fight: FightView): number {
  const forecast: Forecast = {
    hero: fight.hero,
    wall: fight.minions.map((minion) => minion.hp),
    rallied: 0,
    damage: 0,
  };
  for (const foe of fight.foes) {
    if (foe.hp > 0) for (const effect of intendedMove(foe).effects) foresee(forecast, foe, effect);
  }
  return forecast.damage;
}
