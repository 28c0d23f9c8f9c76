import { STATUSES } from "../content/combat/statuses";
import type { Effect, EffectKind } from "../content/combat/types";
import {
  AIM_WORDS,
  AT_ONCE,
  CORPSE_COST,
  CORPSES_COST,
  FREE_NOW,
  GROWTH_INCLUDED,
  KEYWORDS,
  NO_RESULT,
} from "../content/text/cards";
import { say, type Language } from "../core/text";
import { cardOf } from "../cards/cards";
import { effectText, growthText, statusText } from "./effect-text";
import { rangeText, type Amounts } from "./preview";
import type { CardKey } from "../cards/types";

/** The numbers to show in place of the printed ones. */
export interface LiveNumbers {
  amounts: Amounts;
  /** Decorates a number that differs from the printed one. */
  mark?: (number: string, better: boolean) => string;
}

/** Where a line shows what its effect comes to: as its number, in a note below it, or only by saying that it is 0. */
const SHOWN_AS: Record<EffectKind, "number" | "note" | "word"> = {
  damage: "number",
  block: "number",
  status: "number",
  heal: "number",
  loseHp: "number",
  draw: "number",
  energy: "number",
  mana: "number",
  create: "number",
  corpses: "number",
  raise: "number",
  revive: "number",
  sacrifice: "number",
  devour: "number",
  summon: "number",
  explode: "note",
  purge: "word",
  refine: "word",
  command: "word",
  fortify: "word",
  multiplyPoison: "word",
  fester: "word",
  smite: "word",
  cleanse: "word",
  spend: "number",
  grow: "number",
  empower: "number",
  shield: "number",
  unleash: "number",
  usurp: "number",
  own: "number",
  execute: "word",
  dispel: "word",
  turncoat: "word",
  shed: "word",
  slay: "word",
  graft: "word",
  twin: "word",
  bury: "word",
  cull: "word",
  recall: "word",
  exhume: "word",
  discover: "word",
  formation: "word",
};

/** Statuses that a card simply names, as every player of the genre knows them. Others are spelled out. */
const NAMED_STATUSES = ["strength", "dexterity", "weak", "vulnerable", "frail", "poison"];

export const KEYWORD_ORDER = ["unplayable", "retain", "ethereal", "exhaust", "mortal"] as const;

export function isSpelledOut(effect: Effect): boolean {
  return effect.kind === "status" && !NAMED_STATUSES.includes(effect.id as string);
}

export function cardName(key: CardKey, language: Language): string {
  const card = cardOf(key);
  return card.upgraded ? `${say(card.name, language)}+` : say(card.name, language);
}

function lineOf(
  effect: Effect,
  among: readonly Effect[],
  language: Language,
  live: LiveNumbers | undefined,
): string {
  if (isSpelledOut(effect)) return statusText(effect.id as string, effect.amount, language);
  const printed = effectText(effect, language, among);
  const range = live?.amounts.get(effect);
  if (range === undefined) return printed;
  const { least, most } = range;
  const marked = (words: string, better: boolean): string => live?.mark?.(words, better) ?? words;
  const shownAs = SHOWN_AS[effect.kind];
  if (shownAs === "word") return most > 0 ? printed : `${printed} ${marked(say(NO_RESULT, language), false)}`;
  const grows = effect.per !== undefined || shownAs === "note";
  if (!grows && least === effect.amount && most === effect.amount) return printed;
  const shown = marked(rangeText(range), grows ? most > 0 : least >= effect.amount);
  if (shownAs === "note") return `${printed}\n(${say(AIM_WORDS.all, language, { effect: shown })})`;
  const line = effectText(effect, language, among, { shown, most });
  return grows
    ? `${line}\n${say(GROWTH_INCLUDED, language, { growth: growthText(effect, among, language) })}`
    : line;
}

function repeats(effect: Effect): boolean {
  return effect.kind === "status" && STATUSES[effect.id as string].trigger !== undefined;
}

/** A line for each effect of a card or potion. One that follows a trigger's line says that it is no part of it. */
export function effectLines(effects: readonly Effect[], language: Language, live?: LiveNumbers): string[] {
  const firstTrigger = effects.findIndex((effect) => repeats(effect));
  return effects.map((effect, index) => {
    const line = lineOf(effect, effects, language, live);
    return firstTrigger >= 0 && index > firstTrigger && !repeats(effect)
      ? say(AT_ONCE, language, { effect: line })
      : line;
  });
}

/** A line for each effect, then the keywords. With `live`, the numbers are those that playing it now would give. */
export function cardText(key: CardKey, language: Language, live?: LiveNumbers): string {
  const card = cardOf(key);
  const lines = effectLines(card.effects, language, live);
  const corpses = card.corpses ?? 0;
  if (corpses > 0) lines.unshift(say(corpses === 1 ? CORPSE_COST : CORPSES_COST, language, { n: corpses }));
  const keywords = KEYWORD_ORDER.filter((word) => card[word] === true).map((word) =>
    say(KEYWORDS[word], language),
  );
  if (card.isFree === true) keywords.push(say(FREE_NOW, language));
  if (keywords.length > 0) lines.push(keywords.join(", "));
  return lines.join("\n");
}
