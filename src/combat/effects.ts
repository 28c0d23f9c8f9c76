// The interpreter of the effect language: one entry for each kind of effect.
import type { FoeId, MinionId } from "../content/bestiary";
import type { Condition, Effect, EffectKind } from "../content/combat/types";
import { nextIndex } from "../core/random";
import { aimOf, amountOf, cardBlock, livingFoes, stacksOf } from "./amounts";
import { dealDamage, explode, legionAttacks } from "./attacks";
import { changeCorpses } from "./corpses";
import { summonFoe } from "./foes";
import { gainBlock, heal, loseHp, sufferPoison } from "./health";
import { hitMinion, killMinion, raiseMinion, refine } from "./legion";
import { createCard, drawCards, purgeCurses } from "./piles";
import { notify, type Scene, type Source } from "./scene";
import { applyStatus, cleanse } from "./statuses";
import type { Fighter, FightView } from "./types";

/**
 * `on` is whom the effect lands on; effects that act on the board as a whole ignore it. It returns what came of
 * `amount`, which is the number that a preview shows.
 */
type Action = (scene: Scene, source: Source, amount: number, on: Fighter, id: string) => number;

/** Ends a loop of triggers that a creator's content could make. */
const TRIGGER_LIMIT = 1000;
/** An amount that grows with a counter has no bound of its own. */
const REPEAT_LIMIT = 100;

/** Tries something so many times, and counts the successes. */
function repeat(times: number, attempt: () => boolean): number {
  let done = 0;
  for (let tried = 0; tried < Math.min(times, REPEAT_LIMIT); tried++) if (attempt()) done += 1;
  return done;
}

const ACTIONS: Record<Exclude<EffectKind, "damage" | "block" | "explode">, Action> = {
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
  purge: (scene, source) => (source.consumed = purgeCurses(scene.fight)),
  corpses: (scene, _source, amount) => changeCorpses(scene, amount),
  devour: (scene, source, amount) => (source.consumed = Math.abs(changeCorpses(scene, -amount))),
  raise: (scene, _source, amount, _on, id) => repeat(amount, () => raiseMinion(scene, id as MinionId)),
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
    for (const minion of scene.fight.minions) {
      minion.maxHp = Math.max(minion.maxHp, minion.hp + amount);
      heal(scene, minion, amount);
    }
    return scene.fight.minions.length > 0 ? amount : 0;
  },
  smite: (scene, _source, amount) => {
    const victims = scene.fight.minions.slice();
    for (const minion of victims) hitMinion(scene, minion, amount);
    return victims.length > 0 ? amount : 0;
  },
  summon: (scene, _source, amount, _on, id) => repeat(amount, () => summonFoe(scene, id as FoeId)),
};

const CONDITIONS: Record<Condition, (fight: FightView, target: Fighter | undefined) => boolean> = {
  noMinions: (fight) => fight.minions.length === 0,
  targetDied: (_fight, target) => target?.hp === 0,
  targetPoisoned: (_fight, target) => target !== undefined && stacksOf(target, "poison") > 0,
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
  else for (const foe of livingFoes(fight)) land(scene, source, effect, amount, foe);
}

/** An attacker that the answer to one hit has killed does no more. */
function runEffects(scene: Scene, source: Source): void {
  const { effects } = source;
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index];
    if (effect.when !== undefined && !holds(effect.when, scene.fight, source.target)) continue;
    const amount = amountOf(effect, scene.fight, source) * source.stacks;
    for (let hits = effect.hits ?? 1; hits > 0; hits--) {
      scene.watcher?.begin(source, effect);
      runHit(scene, source, effect, amount);
      const { answers } = scene;
      if (answers === undefined) continue;
      scene.answers = undefined;
      for (const answer of answers) runEffects(scene, answer);
      if (source.actor.hp === 0) return;
    }
  }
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

/** A card, a potion or a foe's move, with all that it sets off. True while the fight goes on. */
export function resolve(scene: Scene, source: Source): boolean {
  runEffects(scene, source);
  return settle(scene);
}
