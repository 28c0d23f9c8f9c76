// The interpreter of the effect language: one entry for each kind of effect.
import type { FoeId, MinionId } from "../content/bestiary";
import type { Condition, Effect, EffectKind } from "../content/combat/types";
import { pick } from "../core/random";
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

/** `on` is whom the effect lands on; effects that act on the board as a whole ignore it. */
type Action = (scene: Scene, source: Source, amount: number, on: Fighter, id: string) => void;

/** Ends a loop of triggers that a creator's content could make. */
const TRIGGER_LIMIT = 1000;

const ACTIONS: Record<Exclude<EffectKind, "damage" | "block">, Action> = {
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
  },
  mana: (scene, _source, amount) => {
    const { hero } = scene.fight;
    hero.mp = Math.min(hero.maxMp, hero.mp + amount);
  },
  create: (scene, source, amount, _on, id) => {
    const pile = source.actor === scene.fight.hero ? "hand" : "discard";
    for (let made = 0; made < amount; made++) createCard(scene, id, pile);
  },
  purge: (scene, source) => {
    source.consumed = purgeCurses(scene.fight);
  },
  corpses: (scene, _source, amount) => {
    changeCorpses(scene, amount);
  },
  devour: (scene, source, amount) => {
    source.consumed = Math.abs(changeCorpses(scene, -amount));
  },
  explode: (scene, source, amount) => explode(scene, source, amount),
  raise: (scene, _source, amount, _on, id) => {
    for (let raised = 0; raised < amount; raised++) raiseMinion(scene, id as MinionId);
  },
  refine: (scene, _source, amount) => refine(scene, amount),
  sacrifice: (scene, source, amount) => {
    const victims = scene.fight.minions.slice(0, amount);
    for (const minion of victims) killMinion(scene, minion);
    source.consumed = victims.length;
  },
  command: (scene, _source, amount) => {
    for (let round = 0; round < amount; round++) legionAttacks(scene);
  },
  fortify: (scene, _source, amount) => {
    for (const minion of scene.fight.minions) {
      minion.maxHp = Math.max(minion.maxHp, minion.hp + amount);
      heal(scene, minion, amount);
    }
  },
  smite: (scene, _source, amount) => {
    for (const minion of scene.fight.minions.slice()) hitMinion(scene, minion, amount);
  },
  summon: (scene, _source, amount, _on, id) => {
    for (let called = 0; called < amount; called++) summonFoe(scene, id as FoeId);
  },
};

export function holds(condition: Condition, fight: FightView, target: Fighter | undefined): boolean {
  if (condition === "noMinions") return fight.minions.length === 0;
  if (target === undefined) return false;
  return condition === "targetDied" ? target.hp === 0 : stacksOf(target, "poison") > 0;
}

function land(scene: Scene, source: Source, effect: Effect, amount: number, on: Fighter | undefined): void {
  if (on === undefined || on.hp === 0 || scene.fight.hero.hp === 0) return;
  const { kind } = effect;
  // These two are most of all play, and a call through the table costs a look-up of its receiver.
  if (kind === "damage") dealDamage(scene, source, on, amount);
  else if (kind === "block") gainBlock(scene, on, source.direct ? cardBlock(amount, on) : amount);
  else ACTIONS[kind](scene, source, amount, on, effect.id as string);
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
  else if (aim === "random") land(scene, source, effect, amount, pick(fight.chances, livingFoes(fight)));
  else for (const foe of livingFoes(fight)) land(scene, source, effect, amount, foe);
}

function runEffects(scene: Scene, source: Source): void {
  const { effects } = source;
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index];
    if (effect.when !== undefined && !holds(effect.when, scene.fight, source.target)) continue;
    const amount = amountOf(effect, scene.fight, source) * source.stacks;
    for (let hits = effect.hits ?? 1; hits > 0; hits--) runHit(scene, source, effect, amount);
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
