import { META_UPGRADES, type MetaId } from "../content/arena/meta-upgrades";
import type { Boon } from "../content/arena/perks";
import { COINS } from "../content/arena/rules";
import { idsOf, isIdIn } from "../core/records";
import type { MetaRanks } from "./setup";

/** What a player keeps between runs. */
export interface Purse {
  coins: number;
  meta: MetaRanks;
}

/** Keeps a sum such as 0.1 × 30 + 0.5 × 4 from being rounded down for a last binary digit. */
const ROUNDING_SLACK = 0.000001;

export function coinsFor(seconds: number, kills: number, bosses: number): number {
  return Math.floor(
    COINS.perSecond * seconds + COINS.perKill * kills + COINS.perBoss * bosses + ROUNDING_SLACK,
  );
}

export function metaInOrder(): MetaId[] {
  return idsOf(META_UPGRADES).sort((a, b) => META_UPGRADES[a].order - META_UPGRADES[b].order);
}

/** The price of the next rank; `undefined` at the top one. */
export function metaPrice(meta: MetaRanks, id: MetaId): number | undefined {
  const rank = meta[id] ?? 0;
  if (rank >= META_UPGRADES[id].topRank) return undefined;
  let price = META_UPGRADES[id].price;
  for (let i = 0; i < rank; i++) price *= 2;
  return price;
}

/** Buys a rank. An unknown id, a top rank or too few coins change nothing, and give false. */
export function buyMeta(purse: Purse, id: unknown): boolean {
  if (!isIdIn(META_UPGRADES, id)) return false;
  const price = metaPrice(purse.meta, id);
  if (price === undefined || price > purse.coins) return false;
  purse.coins -= price;
  purse.meta[id] = (purse.meta[id] ?? 0) + 1;
  return true;
}

/** One boon a rank. Ranks of an upgrade that was since removed or shortened count for nothing. */
export function metaBoons(meta: MetaRanks): Boon[] {
  const boons: Boon[] = [];
  for (const id of metaInOrder()) {
    const upgrade = META_UPGRADES[id];
    const ranks = Math.min(meta[id] ?? 0, upgrade.topRank);
    for (let i = 0; i < ranks; i++) boons.push(upgrade);
  }
  return boons;
}
