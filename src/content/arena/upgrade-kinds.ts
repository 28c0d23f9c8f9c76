import type { Text } from "../../core/text";
import type { Boon } from "./perks";
import type { WeaponId } from "./weapons";

export type UpgradeCategory = "necromancer" | "summoning" | "legion";

export interface Upgrade extends Boon {
  name: Text;
  /** Its places are filled with what the choice would really add: see `gainsOf`. */
  text: Text;
  category: UpgradeCategory;
  topRank: number;
  /** How often it is offered, against others of its category. */
  weight: number;
  /** Not offered before this level. */
  fromLevel?: number;
  /** Offered only to a hero with a weapon of this one's kind. */
  weapon?: WeaponId;
  /** Unlocks the next summonable minion. */
  unlocks?: boolean;
  /** Not offered before this card has been taken. */
  needs?: string;
  /** Makes it a capstone, to which these cards lead: the two with the most picks behind them are offered. */
  line?: string[];
}
