import type { Effect } from "../content/combat/types";
import { AIM_WORDS, CORPSE_COST, CORPSES_COST, GROWTH_INCLUDED, KEYWORDS } from "../content/text/cards";
import { say, type Language } from "../core/text";
import { cardOf, type Card } from "./cards";
import { effectText, growthText, statusText } from "./effect-text";
import { previewAmounts } from "./preview";
import type { CardKey, Fighter, FightView } from "./types";

/** The fight whose numbers a card should show. */
export interface LiveContext {
  fight: FightView;
  target?: Fighter;
  /** Decorates a number that differs from the printed one. */
  mark?: (number: string, better: boolean) => string;
}

/** Statuses that a card simply names, as every player of the genre knows them. Others are spelled out. */
const NAMED_STATUSES = ["strength", "dexterity", "weak", "vulnerable", "frail", "poison"];

export const KEYWORD_ORDER = ["unplayable", "retain", "ethereal", "exhaust"] as const;

export function isSpelledOut(effect: Effect): boolean {
  return effect.kind === "status" && !NAMED_STATUSES.includes(effect.id as string);
}

export function cardName(key: CardKey, language: Language): string {
  const card = cardOf(key);
  return card.upgraded ? `${card.name[language]}+` : card.name[language];
}

/** One line of a card or potion, as printed. */
export function printedLine(effect: Effect, language: Language): string {
  return isSpelledOut(effect)
    ? statusText(effect.id as string, effect.amount, language)
    : effectText(effect, language);
}

function liveLine(effect: Effect, language: Language, amount: number, live: LiveContext): string {
  const mark = (better: boolean): string =>
    live.mark === undefined ? `${amount}` : live.mark(`${amount}`, better);
  if (effect.kind === "explode") {
    return `${effectText(effect, language)}\n(${say(AIM_WORDS.all, language, { effect: mark(amount > 0) })})`;
  }
  if (effect.per !== undefined) {
    const note = say(GROWTH_INCLUDED, language, { growth: growthText(effect, effect.per, language) });
    return `${effectText(effect, language, mark(amount > 0))}\n${note}`;
  }
  if (amount === effect.amount) return printedLine(effect, language);
  return effectText(effect, language, mark(amount > effect.amount));
}

function effectLines(card: Card, language: Language, live: LiveContext | undefined): string[] {
  if (live === undefined) return card.effects.map((effect) => printedLine(effect, language));
  const amounts = previewAmounts(live.fight, card, live.target);
  return card.effects.map((effect, index) => liveLine(effect, language, amounts[index], live));
}

/** A line for each effect, then the keywords. With `live`, the numbers are those that playing it now would give. */
export function cardText(key: CardKey, language: Language, live?: LiveContext): string {
  const card = cardOf(key);
  const lines = effectLines(card, language, live);
  const corpses = card.corpses ?? 0;
  if (corpses > 0) lines.unshift(say(corpses === 1 ? CORPSE_COST : CORPSES_COST, language, { n: corpses }));
  const keywords = KEYWORD_ORDER.filter((word) => card[word] === true).map(
    (word) => KEYWORDS[word][language],
  );
  if (keywords.length > 0) lines.push(keywords.join(", "));
  return lines.join("\n");
}
