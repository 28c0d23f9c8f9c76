// A card or a potion, from its first effect to its last. It stops where an effect has a question for the player.
import { POTIONS } from "../content/combat/potions";
import type { Effect } from "../content/combat/types";
import { cardOf, grownKey, paidKey } from "../cards/cards";
import { chosenMinion } from "./chosen-actions";
import { holds, runEffect, settle } from "./effects";
import { ASKS_FOR, dealOptions } from "./questions";
import { broadcast, directSource, plainSource, type Scene, type Source } from "./scene";
import type { CardKey } from "../cards/types";
import type { FightState, Foe, OpenChoice } from "./types";

type Use = OpenChoice["use"];

export function sourceOfUse(fight: FightState, use: Use, id: string, target: Foe | undefined): Source {
  if (use === "potion") return plainSource(fight.hero, id, POTIONS[id].effects, target);
  const card = cardOf(id);
  return directSource(fight.hero, card.id, card.effects, target);
}

function asks(fight: FightState, source: Source, effect: Effect): boolean {
  if (effect.when !== undefined && !holds(effect.when, fight, source.target)) return false;
  if (ASKS_FOR[effect.kind] === "minion") return chosenMinion(fight, source) === undefined;
  return effect.kind !== "formation" || effect.id === undefined;
}

function takeOption(
  fight: FightState,
  source: Source,
  effect: Effect,
  options: string[],
  index: number,
): void {
  if (ASKS_FOR[effect.kind] === "minion") source.minion = fight.minions[index]?.uid;
  else source.answer = options[index];
}

function afterGrowth(scene: Scene, key: CardKey, gain: number): CardKey {
  const to = grownKey(key, gain);
  if (to === key) return key;
  scene.fight.grown = [...(scene.fight.grown ?? []), { from: key, to }];
  scene.events.push({ kind: "grew", card: to, amount: cardOf(to).growth! - (cardOf(key).growth ?? 0) });
  return to;
}

function putAway(scene: Scene, played: CardKey, growth: number | undefined): void {
  const { fight } = scene;
  const card = cardOf(played);
  const paid = card.isFree === true ? paidKey(played) : played;
  const key = growth === undefined || growth === 0 ? paid : afterGrowth(scene, paid, growth);
  const pile = card.type === "power" ? fight.powers : card.exhaust === true ? fight.exhausted : fight.discard;
  pile.push(key);
  if (pile !== fight.exhausted || fight.phase !== "playing") return;
  broadcast(scene, "cardExhausted");
  settle(scene);
}

/** True if the player must answer. A lone option is taken at once, and a preview tries every minion. */
function putQuestion(scene: Scene, use: Use, id: string, source: Source, step: number): boolean {
  const { fight, watcher } = scene;
  const effect = source.effects[step];
  const options = dealOptions(fight, effect);
  if (options.length <= 1 || watcher !== undefined) {
    const varies = options.length > 1 && ASKS_FOR[effect.kind] !== "card";
    takeOption(fight, source, effect, options, varies ? watcher!.choose(options.length) : 0);
    return false;
  }
  const { consumed, shortfall, energy, minion, victim, growth } = source;
  const target = source.target === undefined ? undefined : fight.foes.indexOf(source.target as Foe);
  const memory = { consumed, shortfall, energy, minion, victim, growth };
  fight.choice = {
    use,
    id,
    target: target === -1 ? undefined : target,
    step,
    kind: effect.kind,
    options,
    memory,
  };
  return true;
}

/** Waiting triggers run before a question, so that the player chooses on a board at rest, which can be saved. */
export function carryOut(scene: Scene, use: Use, id: string, source: Source, from: number = 0): void {
  const { effects } = source;
  for (let step = from; step < effects.length; step++) {
    const effect = effects[step];
    if (ASKS_FOR[effect.kind] !== undefined && asks(scene.fight, source, effect)) {
      if (!settle(scene)) break;
      if (putQuestion(scene, use, id, source, step)) return;
    }
    if (!runEffect(scene, source, effect)) break;
  }
  settle(scene);
  if (use === "play") putAway(scene, id, source.growth);
}

export function answerChoice(scene: Scene, index: number): void {
  const { fight } = scene;
  const { use, id, target, step, options, memory } = fight.choice as OpenChoice;
  delete fight.choice;
  const source = {
    ...sourceOfUse(fight, use, id, target === undefined ? undefined : fight.foes[target]),
    ...memory,
  };
  takeOption(fight, source, source.effects[step], options, index);
  runEffect(scene, source, source.effects[step]);
  carryOut(scene, use, id, source, step + 1);
}
