import { arenaLines } from "../../combat/goods-text";
import { GOODS } from "../../content/goods/index";
import { PALETTE } from "../../content/palette";
import { GOODS_TEXT, SOURCE_NAMES } from "../../content/text/goods";
import { fittingSize } from "../cards/text-fit";
import { currentLanguage, tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";

export const TEXT_SIZE = 28;

/** Stands for the card that takes nothing. */
export const LEAVE_THEM = "";

/** A grave good on one of the level-up's cards. */
export function drawGoodCard(card: Ui["ArenaMenus"]["LevelUp"]["Card"], id: string): void {
  const good = id === LEAVE_THEM ? undefined : GOODS[id];
  const color = good === undefined ? PALETTE.muted : good.source === "boss" ? PALETTE.blood : PALETTE.gold;
  card.tint(color);
  card.Category.text(good === undefined ? "" : tr(SOURCE_NAMES[good.source])).textColor(color);
  card.Halo.tint(color, 0.35);
  card.Icon.look(good?.look ?? { art: "tombstone" });
  card.Name.text(tr(good?.name ?? GOODS_TEXT.neither));
  const words =
    good === undefined ? tr(GOODS_TEXT.neitherText) : arenaLines(good, currentLanguage()).join("\n");
  card.Text.text(words).fontSize(fittingSize(words, 380, 150, TEXT_SIZE));
  card.Rank.text("");
  card.Path.text("");
}
