import { isCardKey } from "../cards/cards";
import type { CardKey } from "../cards/types";
import { GOODS } from "../content/goods/index";
import { goodsAmong } from "../content/goods/pool";
import { isIdIn } from "../core/records";
import { testStart } from "./test-start";

/** The test start's deck, if it names any real card. */
export function testDeck(): CardKey[] | undefined {
  const deck = (testStart()?.deck ?? []).filter((card) => {
    if (isCardKey(card)) return true;
    if (isIdIn(GOODS, card)) return false;
    log_warning(
      `Gravehand: TestDeck names "${card}", which is no card; it is left out. _SlayCardCatalog:GetCardIds() lists them, and "strike+" is an upgrade.`,
    );
    return false;
  });
  return deck.length > 0 ? deck : undefined;
}

/** The grave goods that it names among its cards. */
export function testGoods(): string[] {
  return goodsAmong(testStart()?.deck);
}
