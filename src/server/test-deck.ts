import { isCardKey } from "../combat/cards";
import type { CardKey } from "../combat/types";
import { testStart } from "./test-start";

/** The test start's deck, if it names any real card. */
export function testDeck(): CardKey[] | undefined {
  const deck = (testStart()?.deck ?? []).filter((card) => {
    if (isCardKey(card)) return true;
    log_warning(
      `Gravehand: TestDeck names "${card}", which is no card; it is left out. _SlayCardCatalog:GetCardIds() lists them, and "strike+" is an upgrade.`,
    );
    return false;
  });
  return deck.length > 0 ? deck : undefined;
}
