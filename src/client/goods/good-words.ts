import { arenaLines } from "../../combat/goods-text";
import { passiveText } from "../../combat/names";
import { GOODS } from "../../content/goods/index";
import { worksInArena } from "../../content/goods/pool";
import { PALETTE } from "../../content/palette";
import { GOODS_TEXT } from "../../content/text/goods";
import { colored } from "../kit/colors";
import { currentLanguage, tr } from "../kit/preferences";

/** Which of a good's rules matter on a screen. */
export type GoodsPlace = "fight" | "arena" | "run";

export function goodColor(id: string): string {
  return GOODS[id].source === "boss" ? PALETTE.blood : PALETTE.gold;
}

export function ambushLine(words: string): string {
  return `${colored(tr(GOODS_TEXT.inAmbushes), PALETTE.frost)} ${words}`;
}

export function goodLines(id: string, place: GoodsPlace): string[] {
  const inFights = passiveText(id, currentLanguage());
  const inArena = arenaLines(GOODS[id], currentLanguage());
  if (place === "arena") return worksInArena(id) ? inArena : [tr(GOODS_TEXT.notHere)];
  if (place === "fight") return [inFights === "" ? tr(GOODS_TEXT.notHere) : inFights];
  return [
    ...(inFights === "" ? [] : [inFights]),
    ...(worksInArena(id) ? [ambushLine(inArena.join(". "))] : []),
  ];
}
