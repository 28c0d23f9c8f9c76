// Effects in words. Cards, potions, gear, statuses and intents are all told from here.
import { FOE_NAMES, MINION_NAMES, type FoeId, type MinionId } from "../content/bestiary";
import { STATUSES } from "../content/combat/statuses";
import type { Counter, Effect, Trigger } from "../content/combat/types";
import { AIM_WORDS, CONDITION_WORDS, COUNTER_WORDS, EFFECT_WORDS, MOMENT_WORDS } from "../content/text/cards";
import { say, type Language } from "../core/text";
import { cardOf } from "./cards";

/** The kinds whose words hold no `{n}`, so that an amount above 1 reads "×2". */
const REPEATED = ["raise", "command", "summon"];

function subjectOf(effect: Effect, language: Language): string {
  const { kind, id } = effect;
  if (id === undefined) return "";
  if (kind === "status") return STATUSES[id].name[language];
  if (kind === "raise") return MINION_NAMES[id as MinionId][language];
  return kind === "summon" ? FOE_NAMES[id as FoeId][language] : cardOf(id).name[language];
}

/** "+3 per minion", for an effect that grows with a counter. */
export function growthText(effect: Effect, counter: Counter, language: Language): string {
  return say(COUNTER_WORDS[counter], language, { each: `+${effect.amount}` });
}

function withGrowth(words: string, effect: Effect, counter: Counter, language: Language): string {
  if (effect.base === undefined) return say(COUNTER_WORDS[counter], language, { each: words });
  return `${words}, ${growthText(effect, counter, language)}`;
}

/** `amount` stands in for the printed one, to show a live number. */
export function effectText(effect: Effect, language: Language, amount?: string): string {
  const { kind, to, per, when } = effect;
  const times = REPEATED.includes(kind) ? effect.amount : (effect.hits ?? 1);
  const n = amount ?? effect.base ?? effect.amount;
  let words = say(EFFECT_WORDS[kind], language, { n, name: subjectOf(effect, language) });
  if (times > 1) words += ` ×${times}`;
  if (to === "all" || to === "random" || to === "allies")
    words = say(AIM_WORDS[to], language, { effect: words });
  if (per !== undefined && amount === undefined) words = withGrowth(words, effect, per, language);
  return when === undefined ? words : say(CONDITION_WORDS[when], language, { effect: words });
}

export function effectsText(effects: readonly Effect[], language: Language): string {
  return effects.map((effect) => effectText(effect, language)).join(", ");
}

/** "Each turn: Draw 1". */
export function triggerText(trigger: Trigger, language: Language, stacks = 1): string {
  const effects = trigger.effects.map((effect) => ({
    ...effect,
    amount: effect.amount * stacks,
    base: effect.base === undefined ? undefined : effect.base * stacks,
  }));
  return `${MOMENT_WORDS[trigger.on][language]}: ${effectsText(effects, language)}`;
}

/** What so many stacks of a status do. */
export function statusText(status: string, stacks: number, language: Language): string {
  const { text, trigger } = STATUSES[status];
  return trigger === undefined ? say(text!, language, { n: stacks }) : triggerText(trigger, language, stacks);
}
