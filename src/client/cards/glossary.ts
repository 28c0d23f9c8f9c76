// The small print: what the words on a card mean.
import { isSpelledOut, KEYWORD_ORDER } from "../../combat/card-text";
import { cardOf, costText } from "../../cards/cards";
import { effectsText, statusText, triggerText } from "../../combat/effect-text";
import { bestRefinement, minionAttack, minionHp, recipeOf, REFINED_MINIONS } from "../../combat/legion";
import type { CardKey } from "../../cards/types";
import type { FightView } from "../../combat/types";
import { FORMATION_STACKS } from "../../content/combat/choices";
import { FORMATION_IDS } from "../../combat/questions";
import { FOE_NAMES, MINION_NAMES } from "../../content/bestiary";
import type { MinionId } from "../../content/bestiary";
import { MINION_ROLES } from "../../content/combat/minion-roles";
import { STATUSES } from "../../content/combat/statuses";
import type { Effect } from "../../content/combat/types";
import { MINIONS } from "../../content/minions";
import { PALETTE } from "../../content/palette";
import { CARD_TYPE_NAMES, KEYWORDS } from "../../content/text/cards";
import { GLOSSARY } from "../../content/text/fight";
import { colored } from "../kit/colors";
import { currentLanguage, tr } from "../kit/preferences";

export function entry(term: string, meaning: string): string {
  return `${colored(term, PALETTE.gold)}: ${meaning}`;
}

export function statusEntry(status: string, stacks: number): string {
  return entry(tr(STATUSES[status].name), statusText(status, stacks, currentLanguage()));
}

export function minionEntries(id: MinionId, hp: number, attack: number): string[] {
  const { aim, after, onDeath } = MINION_ROLES[id];
  const language = currentLanguage();
  const numbers = tr(GLOSSARY.minion, { hp, attack, slots: MINIONS[id].slots });
  const entries = [colored(tr(MINION_NAMES[id]), PALETTE.gold), numbers, tr(GLOSSARY[aim])];
  if (after !== undefined) entries.push(tr(GLOSSARY.after, { effects: effectsText(after, language) }));
  if (onDeath !== undefined) entries.push(triggerText({ on: "died", effects: onDeath }, language));
  return entries;
}

function recipeEntry(result: MinionId, discount: number): string {
  const { from, corpses } = recipeOf(result);
  const kinds = from.filter((id, place) => from.indexOf(id) === place);
  const counted = kinds.map((id) => `${tr(MINION_NAMES[id])} ${from.filter((other) => other === id).length}`);
  const name = colored(tr(MINION_NAMES[result]), PALETTE.gold);
  return tr(GLOSSARY.recipe, { name, from: counted.join(" + "), n: Math.max(0, corpses - discount) });
}

function refineEntries(discount: number, fight: FightView | undefined): string[] {
  const result = fight === undefined ? undefined : bestRefinement(fight, discount)?.result;
  if (result === undefined) return REFINED_MINIONS.map((id) => recipeEntry(id, discount)).reverse();
  return [tr(GLOSSARY.refinesTo), ...minionEntries(result, minionHp(result), minionAttack(result))];
}

function effectEntries(effect: Effect, fight: FightView | undefined): string[] {
  const { kind, amount } = effect;
  const minion = effect.id as MinionId;
  if (kind === "raise") return minionEntries(minion, minionHp(minion), minionAttack(minion));
  if (kind === "refine") return refineEntries(amount, fight);
  if (kind === "explode" || kind === "sacrifice" || kind === "bury" || kind === "grow")
    return [tr(GLOSSARY[kind])];
  if (kind === "turncoat") {
    const slain =
      fight?.slain === undefined ? [] : [tr(GLOSSARY.slain, { name: tr(FOE_NAMES[fight.slain]) })];
    return [tr(GLOSSARY.turncoat), ...slain];
  }
  if (kind === "formation")
    return FORMATION_IDS.filter((id) => (effect.id ?? id) === id).map((id) =>
      statusEntry(id, FORMATION_STACKS[id]),
    );
  if (kind === "create")
    return [
      entry(
        tr(cardOf(effect.id as string).name),
        effectsText(cardOf(effect.id as string).effects, currentLanguage()),
      ),
    ];
  if (kind === "status" && !isSpelledOut(effect)) return [statusEntry(effect.id as string, amount)];
  return [];
}

/** A line for each term that the card uses. In a fight, Refine says what it would make. */
export function cardGlossary(key: CardKey, fight?: FightView): string[] {
  const card = cardOf(key);
  const entries = [...new Set(card.effects.flatMap((effect) => effectEntries(effect, fight)))];
  if (card.spendsAll === true) entries.unshift(entry(costText(card), tr(GLOSSARY.spendsAll)));
  const { type } = card;
  if (type === "power" || (type === "curse" && card.unplayable !== true)) {
    entries.push(entry(tr(CARD_TYPE_NAMES[type]), tr(GLOSSARY[type])));
  }
  for (const word of KEYWORD_ORDER)
    if (card[word] === true) entries.push(entry(tr(KEYWORDS[word]), tr(GLOSSARY[word])));
  return entries;
}
