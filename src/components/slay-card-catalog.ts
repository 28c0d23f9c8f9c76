import { cardName, cardText } from "../combat/card-text";
import { cardOf, isCardKey } from "../cards/cards";
import { CARDS } from "../content/cards/index";
import { ENCOUNTERS } from "../content/combat/encounters";
import { LANGUAGES } from "../content/languages";
import { idsOf } from "../core/records";
import { languageNamed } from "../core/text";
import type { Gravehand } from "./gravehand";

declare const _Gravehand: Gravehand;

export interface CatalogCard {
  id: string;
  name: string;
  cost: number;
  type: string;
  rarity: string;
  text: string;
}

/** The cards, for a creator's scripts, on the server or a client. */
export class SlayCardCatalog extends Logic {
  /** The id of every card, without upgrades. */
  GetCardIds(): string[] {
    return idsOf(CARDS);
  }

  /** In the world's language. "strike+" is the upgraded Strike; an unknown id gives nil. */
  GetCard(id: string): CatalogCard | undefined {
    if (!isCardKey(id)) return undefined;
    const { cost, type, rarity } = cardOf(id);
    const language = languageNamed(_Gravehand.Language, idsOf(LANGUAGES)) ?? "ko";
    return { id, name: cardName(id, language), cost, type, rarity, text: cardText(id, language) };
  }

  /** What `SlayCombatManager:StartFight` takes. */
  GetEncounterIds(): string[] {
    return idsOf(ENCOUNTERS);
  }
}
