import type { ArtId } from "../art";
import type { Feat } from "./deeds";

/** A deed has the picture of its feat. */
export const FEAT_ICONS: Record<Feat, ArtId> = {
  runs: "spade",
  kills: "skull",
  bosses: "coffin",
  raised: "raise",
  deaths: "tombstone",
  revenges: "noose",
  poisonedBosses: "poison",
  adventureWins: "crown",
  hardcoreWins: "deathKnight",
  survivalWins: "banner",
  dailies: "candle",
  exploded: "explosion",
  legion: "legion",
  goodsHeld: "chest",
  runKills: "scythe",
  floors: "boots",
  wave: "hourglass",
  adventureToll: "pennies",
  survivalToll: "pennies",
  lichInCards: "lich",
  lichInArena: "lich",
  lichModes: "lich",
  lineagesWon: "wreath",
  foesMet: "eye",
  cardsSeen: "cards",
};

/** The feats on the page of bests, in their order. */
export const SHOWN_BESTS: Feat[] = [
  "wave",
  "floors",
  "runKills",
  "legion",
  "exploded",
  "goodsHeld",
  "survivalWins",
  "adventureWins",
  "hardcoreWins",
  "runs",
  "kills",
  "bosses",
  "raised",
  "deaths",
  "dailies",
];
