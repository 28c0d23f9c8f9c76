import { GROUNDS } from "../../content/arena/grounds";
import { GOODS } from "../../content/goods/index";
import { worksInArena } from "../../content/goods/pool";
import { DAILY_RULES } from "../../content/ledger/rules";
import { LINEAGES } from "../../content/lineages";
import { createRandom, nextIndex, pick, shuffle } from "../../core/random";
import { idsOf } from "../../core/records";
import type { Ladder } from "./ledger";
import { seedFrom } from "./seed";

/** What a player may know of Tonight's Grave beforehand. */
export interface DailyTerms {
  lineage: string;
  goods: string[];
  ground?: string;
}

const SECONDS_A_DAY = 86400;
const WORD = 4294967296;

/** `now` is in seconds since 1970, and so is day 0. */
export function dayAt(now: number): { day: number; secondsLeft: number } {
  const local = now + DAILY_RULES.hoursEast * 3600;
  const day = Math.floor(local / SECONDS_A_DAY);
  return { day, secondsLeft: Math.ceil((day + 1) * SECONDS_A_DAY - local) };
}

/** The same on every server. */
export function dailyOf(day: number, ladder: Ladder): { seed: string; terms: DailyTerms } {
  const isSurvival = ladder === "survival";
  const random = createRandom([day, isSurvival ? 1 : 2]);
  const words = [nextIndex(random, WORD), nextIndex(random, WORD)];
  const goods = idsOf(GOODS).filter((id) => GOODS[id].source !== "boss" && (!isSurvival || worksInArena(id)));
  shuffle(random, goods);
  return {
    seed: seedFrom(isSurvival ? words.slice(1) : words),
    terms: {
      lineage: pick(random, idsOf(LINEAGES)),
      goods: goods.slice(0, DAILY_RULES.goods),
      ground: isSurvival ? pick(random, idsOf(GROUNDS)) : undefined,
    },
  };
}
