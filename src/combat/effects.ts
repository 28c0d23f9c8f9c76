// The interpreter of the effect language: one entry for each kind of effect.
import type { FoeId, MinionId } from "../content/bestiary";
import type { Condition, Effect, EffectKind } from "../content/combat/types";
import { nextIndex } from "../core/random";
import { aimOf, amountOf, cardBlock, freeSlots, livingFoes, stacksOf } from "./amounts";
import { dealDamage, explode, legionAttacks } from "./attacks";
import { CHOSEN_ACTIONS, REPEAT_LIMIT, toughen } from "./chosen-actions";
import { changeCorpses, spendCorpses } from "./corpses";
import { shedPoison, summonFoe, usurpMinion } from "./foes";
import { gainBlock, heal, loseHp, sufferPoison } from "./health";
import { hitMinion, killMinion, raiseMinion, refine, reviveMinion } from "./legion";
import { noteOwnEffect } from "./own-effects";
import { createCard, drawCards, purgeCurses } from "./piles";
import { FORMATION_IDS } from "./questions";
import { notify, type Action, type Scene, type Source } from "./scene";
import { applyStatus, changeStacks, cleanse } from "./statuses";
import { raiseSlain } from "./turncoat";
import type { Fighter, FightView } from "./types";

/** Ends a loop of triggers that a creator's content could make. */
const TRIGGER_LIMIT = 1000;

/** Tries something so many times, and counts the successes. */
function repeat(times: number, attempt: () => boolean): number {
  let done = 0;
  for (let tried = 0; tried < Math.min(times, REPEAT_LIMIT); tried++) if (attempt()) done += 1;
  return done;
}

function useUp(source: Source, wanted: number, got: number): number {
  source.consumed = got;
  source.shortfall = wanted - got;
  return got;
}

const ACTIONS: Record<Exclude<EffectKind, "damage" | "block" | "explode">, Action> = {
  ...CHOSEN_ACTIONS,
  status: (scene, source, amount, on, id) => applyStatus(scene, source.actor, on, id, amount),
  heal: (scene, _source, amount, on) => heal(scene, on, amount),
  loseHp: (scene, source, amount, on) => loseHp(scene, on, amount, source),
  cleanse: (scene, _source, _amount, on) => cleanse(scene, on),
  fester: (scene, _source, _amount, on) => sufferPoison(scene, on),
  multiplyPoison: (scene, source, amount, on) =>
    applyStatus(scene, source.actor, on, "poison", stacksOf(on, "poison") * (amount - 1)),
  draw: (scene, _source, amount) => drawCards(scene, amount),
  energy: (scene, _source, amount) => {
    scene.fight.energy += amount;
    return amount;
  },
  mana: ({ fight: { hero } }, _source, amount) => {
    const gain = Math.min(amount, hero.maxMp - hero.mp);
    hero.mp += gain;
    return gain;
  },
  create: (scene, source, amount, _on, id) => {
    const pile = source.actor === scene.fight.hero ? "hand" : "discard";
    const count = Math.min(amount, REPEAT_LIMIT);
    for (let made = 0; made < count; made++) createCard(scene, id, pile);
    return count;
  },
  purge: (scene, source) => (source.consumed = purgeCurses(scene)),
  corpses: (scene, _source, amount) => changeCorpses(scene, amount),
  devour: (scene, source, amount) => useUp(source, amount, Math.abs(changeCorpses(scene, -amount))),
  spend: (scene, source, amount) => useUp(source, amount, spendCorpses(scene, amount)),
  raise: (scene, source, amount, _on, id) => {
    const raised = repeat(amount, () => raiseMinion(scene, id as MinionId));
    source.shortfall = amount - raised;
    return raised;
  },
  revive: (scene, _source, amount) => repeat(amount, () => reviveMinion(scene)),
  turncoat: (scene, _source, amount) => raiseSlain(scene, amount),
  refine: (scene, _source, amount) => (refine(scene, amount) ? 1 : 0),
  sacrifice: (scene, source, amount) => {
    const victims = scene.fight.minions.slice(0, amount);
    for (const minion of victims) killMinion(scene, minion);
    source.consumed = victims.length;
    return victims.length;
  },
  command: (scene, _source, amount) => {
    for (let round = 0; round < Math.min(amount, REPEAT_LIMIT); round++) legionAttacks(scene);
    return scene.fight.minions.length > 0 ? amount : 0;
  },
  fortify: (scene, _source, amount) => {
    for (const minion of scene.fight.minions) toughen(scene, minion, amount);
    return scene.fight.minions.length > 0 ? amount : 0;
  },
  smite: (scene, _source, amount) => {
    const victims = scene.fight.minions.slice();
    for (const minion of victims) hitMinion(scene, minion, amount);
    return victims.length > 0 ? amount : 0;
  },
  summon: (scene, _source, amount, _on, id) => repeat(amount, () => summonFoe(scene, id as FoeId)),
  usurp: (scene, _source, amount) => repeat(amount, () => usurpMinion(scene)),
  shed: (scene, _source, amount, on) => shedPoison(scene, on, amount),
  execute: (scene, source, amount, on) => (on.hp <= amount ? loseHp(scene, on, on.hp, source) : 0),
  dispel: (scene, _source, _amount, on, id) => Math.abs(changeStacks(scene, on, id, -stacksOf(on, id))),
  own: ({ fight }, _source, amount, _on, id) => noteOwnEffect(fight, id, amount),
  grow: (_scene, source, amount) => {
    source.growth = (source.growth ?? 0) + amount;
    return amount;
  },
};

const CONDITIONS: Record<Condition, (fight: FightView, target: Fighter | undefined) => boolean> = {
  noMinions: (fight) => fight.minions.length === 0,
  targetDied: (_fight, target) => target?.hp === 0,
  targetPoisoned: (_fight, target) => target !== undefined && stacksOf(target, "poison") > 0,
  noCorpses: (fight) => fight.corpses === 0,
  slotsFull: (fight) => freeSlots(fight) <= 0,
  inFormation: (fight) => FORMATION_IDS.some((id) => stacksOf(fight.hero, id) > 0),
  freshDeath: (fight) => fight.deathTurn === fight.turn,
  wounded: ({ hero }) => hero.hp * 2 <= hero.maxHp,
};

export function holds(condition: Condition, fight: FightView, target: Fighter | undefined): boolean {
  return CONDITIONS[condition](fight, target);
}

function land(scene: Scene, source: Source, effect: Effect, amount: number, on: Fighter | undefined): void {
  if (on === undefined || on.hp === 0 || scene.fight.hero.hp === 0) return;
  const { kind } = effect;
  let result: number;
  if (kind === "explode") {
    for (const hit of explode(scene, source, amount)) scene.watcher?.land(hit);
    return;
  }
  // These two are most of all play, and a call through the table costs a look-up of its receiver.
  if (kind === "damage") result = dealDamage(scene, source, on, amount);
  else if (kind === "block") result = gainBlock(scene, on, source.direct ? cardBlock(amount, on) : amount);
  else result = ACTIONS[kind](scene, source, amount, on, effect.id as string);
  scene.watcher?.land(result);
}

/** Every roll that can change what a move does goes through here, so that a preview can try each result. */
function roll({ fight, watcher }: Scene, count: number): number {
  return watcher === undefined ? nextIndex(fight.chances, count) : watcher.choose(count);
}

function randomFoe(scene: Scene): Fighter | undefined {
  const foes = livingFoes(scene.fight);
  return foes[roll(scene, foes.length)];
}

/** One hit of an effect, on whomever it aims at. What an attack on all sets off has no one target, and lands on all. */
function runHit(scene: Scene, source: Source, effect: Effect, amount: number): void {
  const { fight } = scene;
  const aim = aimOf(effect);
  const byHero = source.actor === fight.hero;
  if (aim === "self" || (byHero && aim === "allies")) land(scene, source, effect, amount, source.actor);
  else if (!byHero && aim !== "allies") land(scene, source, effect, amount, fight.hero);
  else if (aim === "target" && source.target !== undefined)
    land(scene, source, effect, amount, source.target);
  else if (aim === "random") land(scene, source, effect, amount, randomFoe(scene));
  else if (aim === "front") land(scene, source, effect, amount, livingFoes(fight)[0]);
  else for (const foe of livingFoes(fight)) land(scene, source, effect, amount, foe);
}

/** False once the answer to a hit has killed the attacker, who does no more. */
export function runEffect(scene: Scene, source: Source, effect: Effect): boolean {
  if (effect.when !== undefined && !holds(effect.when, scene.fight, source.target)) return true;
  const amount = amountOf(effect, scene.fight, source) * source.stacks;
  // Strength adds nothing to an attack that came to nothing for want of energy or of a debt.
  if (amount === 0 && (effect.per === "energy" || effect.per === "unpaid")) {
    scene.watcher?.begin(source, effect);
    scene.watcher?.land(0);
    return true;
  }
  for (let hits = effect.hits ?? 1; hits > 0; hits--) {
    scene.watcher?.begin(source, effect);
    runHit(scene, source, effect, amount);
    const { answers } = scene;
    if (answers === undefined) continue;
    scene.answers = undefined;
    for (const answer of answers) runEffects(scene, answer);
    if (source.actor.hp === 0) return false;
  }
  return true;
}

function wouldAct(fight: FightView, source: Source, effect: Effect): boolean {
  if (effect.when !== undefined && !holds(effect.when, fight, source.target)) return false;
  if (effect.kind === "execute") return livingFoes(fight).some((foe) => foe.hp <= effect.amount);
  return amountOf(effect, fight, source) > 0;
}

function runEffects(scene: Scene, source: Source): void {
  const { effects } = source;
  if (source.isPassive === true && effects.some((effect) => wouldAct(scene.fight, source, effect)))
    scene.events.push({ kind: "stirred", passive: source.name });
  for (let index = 0; index < effects.length; index++) if (!runEffect(scene, source, effects[index])) return;
}

function runPending(scene: Scene): void {
  const { pending } = scene;
  if (pending === undefined) return;
  for (let next = 0; next < pending.length && next < TRIGGER_LIMIT; next++) runEffects(scene, pending[next]);
  scene.pending = undefined;
}

/** Runs the waiting triggers, then ends the fight if no foe is left. True while the fight goes on. */
export function settle(scene: Scene): boolean {
  const { fight } = scene;
  const { foes } = fight;
  if (scene.pending !== undefined) runPending(scene);
  if (fight.phase !== "playing") return false;
  for (let place = 0; place < foes.length; place++) if (foes[place].hp > 0) return true;
  fight.phase = "won";
  notify(scene, fight.hero, "fightWon");
  runPending(scene);
  return false;
}

/** A foe's move, with all that it sets off. True while the fight goes on. */
export function resolve(scene: Scene, source: Source): boolean {
  runEffects(scene, source);
  return settle(scene);
}
