import { countKey } from "../../combat/passives";
import type { FightView } from "../../combat/types";
import { GOODS } from "../../content/goods/index";
import type { Progress } from "./goods-strip";

/** Of the good's first paced trigger: "1/3", or spent for this fight. */
export function progressInFight({ counts }: FightView, id: string): Progress {
  const trigger = GOODS[id].inFights?.find(({ every, once }) => every !== undefined || once === true);
  if (trigger === undefined) return { count: "", isSpent: false };
  const { every = 1, once } = trigger;
  const count = counts?.[countKey(id, trigger)] ?? 0;
  const isSpent = once === true && count >= every;
  return { count: once === true ? `×${isSpent ? 0 : 1}` : `${count % every}/${every}`, isSpent };
}
