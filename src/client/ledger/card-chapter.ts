import { cardName } from "../../combat/card-text";
import { cardOf, upgradeOf } from "../../cards/cards";
import { ART } from "../../content/art";
import { CARDS } from "../../content/cards/index";
import { CARD_TYPE_NAMES } from "../../content/text/cards";
import { LEDGER_TEXT } from "../../content/text/ledger";
import { idsOf, isIdIn } from "../../core/records";
import { cardLook } from "../cards/card-art";
import { CARD_RARITY_COLORS } from "../cards/card-face";
import { cardGlossary } from "../cards/glossary";
import { currentLanguage, tr } from "../kit/preferences";
import { knownFirst } from "./chapter";
import type { Chapter, Line } from "./chapter";

function lineOf(id: string): Line {
  const card = cardOf(id);
  const { art, badge } = cardLook(card);
  const upgraded = upgradeOf(id);
  return {
    art: ART[art],
    badge,
    name: cardName(id, currentLanguage()),
    color: CARD_RARITY_COLORS[card.rarity],
    note: tr(CARD_TYPE_NAMES[card.type]),
    detail: () => ({ cards: upgraded === undefined ? [id] : [id, upgraded], words: cardGlossary(id) }),
  };
}

export const CARD_CHAPTER: Chapter = {
  name: LEDGER_TEXT.cards,
  read: ({ cards }) => {
    const total = idsOf(CARDS).length;
    const seen = [...new Set(cards)].filter((id) => isIdIn(CARDS, id)).map((id) => lineOf(id));
    return {
      caption: tr(LEDGER_TEXT.cardsCaption, { count: seen.length, total }),
      lines: knownFirst(seen, total, LEDGER_TEXT.unseen),
    };
  },
};
