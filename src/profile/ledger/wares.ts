// What coins buy besides meta upgrades: goods for the pool, and legion colours.
import { GOODS } from "../../content/goods/index";
import { firstGoods } from "../../content/goods/pool";
import { LEGION_COLOURS } from "../../content/ledger/colours";
import { idsOf, isIdIn } from "../../core/records";
import { isOpenedByDeed, isUnlocked } from "./deeds";
import { openLedger, readLedger } from "./ledger";
import type { Ledger, LedgerOwner } from "./ledger";

export type WareKind = "good" | "colour";

/** The goods that a run can be offered. */
export function poolOf(ledger: Readonly<Ledger>): string[] {
  const first = firstGoods().filter((id) => isUnlocked(ledger, "good", id));
  return idsOf(GOODS).filter(
    (id) => first.includes(id) || ledger.boughtGoods.includes(id) || isOpenedByDeed(ledger, "good", id),
  );
}

/** Undefined for what is not for sale, or is owned. */
export function warePrice(ledger: Readonly<Ledger>, kind: unknown, id: unknown): number | undefined {
  if (kind === "good" && isIdIn(GOODS, id))
    return ledger.boughtGoods.includes(id) || isOpenedByDeed(ledger, kind, id) ? undefined : GOODS[id].coins;
  if (kind !== "colour" || !isIdIn(LEGION_COLOURS, id) || ledger.colours.includes(id)) return undefined;
  return LEGION_COLOURS[id].coins;
}

/** A colour is worn at once. False changes nothing. */
export function buyWare(buyer: LedgerOwner & { coins: number }, kind: unknown, id: unknown): boolean {
  const price = warePrice(readLedger(buyer), kind, id);
  if (price === undefined || price > buyer.coins) return false;
  const ledger = openLedger(buyer);
  buyer.coins -= price;
  (kind === "good" ? ledger.boughtGoods : ledger.colours).push(id as string);
  if (kind === "colour") ledger.colour = id as string;
  return true;
}
