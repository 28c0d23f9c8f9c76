// An event's prices, prizes and needs in words. Each has a sign or a verb, so none rests on its colour.
import { cardName, cardText } from "../../combat/card-text";
import { cardOf } from "../../cards/cards";
import { passiveText } from "../../combat/names";
import { ownEffectText } from "../../combat/own-effects";
import type { CardKey } from "../../cards/types";
import { MINION_NAMES, type MinionId } from "../../content/bestiary";
import { POTIONS } from "../../content/combat/potions";
import { PALETTE } from "../../content/palette";
import { PASSIVES } from "../../content/passives";
import { EVENTS } from "../../content/run/events/index";
import type { CardKind, EventBattle, EventOption, Need, Outcome } from "../../content/run/events/types";
import {
  BATTLE_NAMES,
  CARD_KIND_NAMES,
  CHANGE_TEXT,
  EVENT_TEXT,
  TALLY_NAMES,
} from "../../content/text/events";
import { idsOf } from "../../core/records";
import { withThousands } from "../../core/text";
import type { OptionView } from "../../run/events/view";
import type { Change } from "../../run/state";
import { colored } from "../kit/colors";
import { currentLanguage, tr } from "../kit/preferences";
import { refusalText } from "./actions";
import { lootText } from "./quests";

function good(words: string): string {
  return colored(words, PALETTE.soul);
}

function bad(words: string): string {
  return colored(words, PALETTE.blood);
}

function aside(words: string): string {
  return colored(`(${words.replaceAll("\n", ", ")})`, PALETTE.muted);
}

function namesOf(cards: readonly CardKey[]): string {
  return cards.map((key) => cardName(key, currentLanguage())).join(", ");
}

function gainedCard(key: CardKey): string {
  const name = namesOf([key]);
  const words =
    cardOf(key).type === "curse"
      ? bad(tr(CHANGE_TEXT.curse, { name }))
      : good(tr(CHANGE_TEXT.gain, { name }));
  return `${words} ${aside(cardText(key, currentLanguage()))}`;
}

function cardWords({ kind, lost = [], gained = [] }: Change): string[] {
  if (kind === "hone" || kind === "upgrade")
    return gained.length === 0 ? [] : [good(tr(CHANGE_TEXT.upgraded, { name: namesOf(gained) }))];
  const losses = lost.length === 0 ? [] : [tr(CHANGE_TEXT.lose, { name: namesOf(lost) })];
  return [...losses, ...gained.map((key) => gainedCard(key))];
}

/** `of` is the kind of card that the outcome is about. */
function wordsOf(change: Change, level: number, of: CardKind): string[] {
  const { kind, amount = 0, id, loot = [] } = change;
  if (change.gained !== undefined) return cardWords(change);
  switch (kind) {
    case "gold":
    case "hp":
    case "maxHp":
    case "mp": {
      const words = tr(CHANGE_TEXT[kind], { amount: `${amount < 0 ? "" : "+"}${withThousands(amount)}` });
      return [amount < 0 ? bad(words) : amount > 0 ? good(words) : colored(words, PALETTE.muted)];
    }
    case "passive": {
      const name = tr(PASSIVES[id as string].name);
      return [
        `${good(tr(CHANGE_TEXT.gain, { name }))} ${aside(passiveText(id as string, currentLanguage()))}`,
      ];
    }
    case "loot": {
      const name = loot.map((entry) => lootText(entry, level)).join(" / ");
      return [good(tr(loot.length > 1 ? CHANGE_TEXT.oneOf : CHANGE_TEXT.gain, { name }))];
    }
    case "spill":
      return [
        bad(id === undefined ? tr(CHANGE_TEXT.spill) : tr(CHANGE_TEXT.lose, { name: tr(POTIONS[id].name) })),
      ];
    case "follower":
      return [good(tr(CHANGE_TEXT.follower, { name: tr(MINION_NAMES[id as MinionId]) }))];
    case "battle":
      return [bad(tr(BATTLE_NAMES[id as EventBattle]))];
    case "own":
      return [ownEffectText(id, amount, currentLanguage())];
    case "card":
      return [];
    default: {
      const words = tr(CHANGE_TEXT[kind], { amount, cards: tr(CARD_KIND_NAMES[of]) });
      return [kind === "remove" || kind === "transform" ? words : good(words)];
    }
  }
}

/** A line for each. With the outcomes that they came from, it can say which cards are meant. */
export function changeLines(
  changes: readonly Change[],
  level: number,
  outcomes: readonly Outcome[] = [],
): string[] {
  return changes.flatMap((change, place) =>
    wordsOf(change, level, (outcomes.at(place) as { of?: CardKind } | undefined)?.of ?? "any"),
  );
}

function markText(mark: string): string {
  for (const id of idsOf(EVENTS)) {
    const option = EVENTS[id].options.find((each) => each.mark === mark);
    if (option !== undefined)
      return tr(EVENT_TEXT.mark, { event: tr(EVENTS[id].name), option: tr(option.label) });
  }
  return mark;
}

function needText(need: Need, held: number): string {
  if (need.kind === "mark") return markText(need.id);
  const what = tr(need.kind === "cards" ? CARD_KIND_NAMES[need.of] : TALLY_NAMES[need.of]);
  return tr(EVENT_TEXT.count, { what, least: need.least, held });
}

/** All that taking the option would do, and what stands in its way. */
export function optionLines(option: EventOption, view: OptionView, level: number): string[] {
  const { needs, risk, outcomes, next } = option;
  const { changes, risked = [], progress = 0, refusal } = view;
  const lines = changeLines(changes, level, outcomes);
  if (risk !== undefined) {
    const added = changeLines(risked, level, risk.outcomes).join(", ");
    lines.push(tr(EVENT_TEXT.risk, { percent: risk.percent, changes: added }));
  }
  if (next !== undefined) lines.push(colored(tr(EVENT_TEXT.goesOn), PALETTE.muted));
  if (needs !== undefined) {
    const need = needText(needs, progress);
    lines.push(
      colored(tr(refusal === "unmetNeed" ? EVENT_TEXT.unmet : EVENT_TEXT.met, { need }), PALETTE.gold),
    );
  }
  if (refusal !== undefined && refusal !== "unmetNeed")
    lines.push(colored(refusalText(refusal) as string, PALETTE.gold));
  return lines;
}
