// Effects in words. Cards, potions, gear, statuses and intents are all told from here.
import { FOE_NAMES, MINION_NAMES, type FoeId, type MinionId } from "../content/bestiary";
import { CARD_POOLS } from "../content/combat/choices";
import { STATUSES } from "../content/combat/statuses";
import type { Counter, Effect, Trigger } from "../content/combat/types";
import {
  AIM_HEADINGS,
  AIM_WORDS,
  ANY_FORMATION,
  CONDITION_WORDS,
  COUNTER_WORDS,
  EFFECT_WORDS,
  MOMENT_WORDS,
  SPENT_WORDS,
} from "../content/text/cards";
import { isIdIn } from "../core/records";
import { say, type Language } from "../core/text";
import { cardOf } from "../cards/cards";
import { ownEffectText } from "./own-effects";

/** The kinds whose words hold no `{n}`, so that an amount above 1 reads "×2". */
const REPEATED = ["raise", "command", "summon", "unleash"];
const SENTENCES = ["execute", "fester"];

function subjectOf(effect: Effect, language: Language): string {
  const { kind, id } = effect;
  if (id === undefined) return kind === "formation" ? say(ANY_FORMATION, language) : "";
  if (kind === "discover") return say(CARD_POOLS[id].name, language);
  if (kind === "status" || kind === "dispel" || kind === "formation") return say(STATUSES[id].name, language);
  if (kind === "raise") return say(MINION_NAMES[id as MinionId], language);
  return kind === "summon" ? say(FOE_NAMES[id as FoeId], language) : say(cardOf(id).name, language);
}

/** What the last effect before this one in its list used up. */
function spentBefore(effect: Effect, among: readonly Effect[], language: Language): string {
  const { kind } =
    among.slice(0, among.indexOf(effect)).findLast((one) => isIdIn(SPENT_WORDS, one.kind)) ?? effect;
  return say(SPENT_WORDS[isIdIn(SPENT_WORDS, kind) ? kind : "explode"], language);
}

function perText(each: string, effect: Effect, among: readonly Effect[], language: Language): string {
  return say(COUNTER_WORDS[effect.per as Counter], language, {
    each,
    spent: spentBefore(effect, among, language),
  });
}

/** "+3 per minion", for an effect that grows with a counter. */
export function growthText(effect: Effect, among: readonly Effect[], language: Language): string {
  return perText(`+${effect.amount}`, effect, among, language);
}

/** A number that stands in for the printed one. */
export interface LiveAmount {
  /** "6", "1–6", or either in a colour. */
  shown: string;
  most: number;
}

/** `among` is the list that the effect stands in. */
export function effectText(
  effect: Effect,
  language: Language,
  among: readonly Effect[] = [],
  live?: LiveAmount,
): string {
  const { kind, to, per, when } = effect;
  const count = live?.most ?? effect.base ?? effect.amount;
  const n = live?.shown ?? count;
  const name = kind === "own" ? ownEffectText(effect.id, n, language) : subjectOf(effect, language);
  let words = say(EFFECT_WORDS[kind], language, { n, count, name });
  if (REPEATED.includes(kind)) words += effect.amount > 1 || count !== effect.amount ? ` ×${n}` : "";
  else if ((effect.hits ?? 1) > 1) words += ` ×${effect.hits}`;
  if (SENTENCES.includes(kind) && isIdIn(AIM_HEADINGS, to))
    words = say(AIM_HEADINGS[to], language, { effect: words });
  else if (isIdIn(AIM_WORDS, to)) words = say(AIM_WORDS[to], language, { effect: words });
  if (per !== undefined && live === undefined) {
    words =
      effect.base === undefined
        ? perText(words, effect, among, language)
        : `${words}, ${growthText(effect, among, language)}`;
  }
  return when === undefined ? words : say(CONDITION_WORDS[when], language, { effect: words });
}

export function effectsText(effects: readonly Effect[], language: Language): string {
  return effects.map((effect) => effectText(effect, language, effects)).join(", ");
}

/** "Each turn: Draw 1". */
export function triggerText(trigger: Trigger, language: Language, stacks = 1): string {
  const effects = trigger.effects.map((effect) => ({
    ...effect,
    amount: effect.amount * stacks,
    base: effect.base === undefined ? undefined : effect.base * stacks,
  }));
  return `${say(MOMENT_WORDS[trigger.on], language)}: ${effectsText(effects, language)}`;
}

/** What so many stacks of a status do. */
export function statusText(status: string, stacks: number, language: Language): string {
  const { text, trigger } = STATUSES[status];
  return trigger === undefined ? say(text!, language, { n: stacks }) : triggerText(trigger, language, stacks);
}
