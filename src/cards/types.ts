import type { CardDef } from "../content/combat/types";

/** A card's id, with "+" after it once upgraded: "strike", "strike+". cards.ts has the other marks. */
export type CardKey = string;

/** A row of the card table, with its upgrade applied if the key asks for it. */
export interface Card extends CardDef {
  id: string;
  upgraded: boolean;
  /** What its first effect has gained over the run. */
  growth?: number;
  isFree?: boolean;
}
