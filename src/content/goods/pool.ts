import { shuffle, type Random } from "../../core/random";
import { idsOf, isIdIn } from "../../core/records";
import { GOODS } from "./index";
import type { GoodSource, GoodsSetup } from "./types";

/** The pool of a new profile. */
export function firstGoods(): string[] {
  return idsOf(GOODS).filter((id) => GOODS[id].coins === undefined && GOODS[id].byDeed !== true);
}

export function goodsAmong(ids: readonly string[] | undefined): string[] {
  return [...new Set(ids ?? [])].filter((id) => isIdIn(GOODS, id));
}

export function worksInArena(id: string): boolean {
  return GOODS[id].inArena !== undefined || GOODS[id].perks !== undefined;
}

/** The goods of one source that a run could still be offered, shuffled. */
export function drawGoods(
  random: Random,
  setup: GoodsSetup | undefined,
  source: GoodSource,
  held: readonly string[],
): string[] {
  const left = idsOf(GOODS).filter(
    (id) => GOODS[id].source === source && !held.includes(id) && setup?.pool?.includes(id) !== false,
  );
  shuffle(random, left);
  return left;
}
