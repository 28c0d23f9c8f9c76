import type { StartMode } from "../core/profile-view";
import type { Entry, Ledger } from "./ledger/ledger";
import { COUNT, FLAG, listOf, mapOf, NAME, oneOf, optional, record, WHOLE } from "./shape";

const NAMES = listOf(NAME);
const COUNTS = mapOf(COUNT);

const ENTRY = record<Entry>({
  mode: oneOf<StartMode>({ adventure: true, hardcore: true, survival: true }),
  seed: optional(NAME),
  day: optional(COUNT),
  lineage: optional(NAME),
  toll: optional(COUNT),
  ground: optional(NAME),
  won: optional(FLAG),
  reached: COUNT,
  kills: COUNT,
  seconds: COUNT,
  coins: COUNT,
  killer: optional(NAME),
  kit: listOf(WHOLE),
  goods: listOf(COUNT),
});

export const LEDGER = record<Ledger>({
  runs: listOf(ENTRY),
  feats: COUNTS,
  deeds: NAMES,
  foes: COUNTS,
  cards: NAMES,
  things: NAMES,
  wins: record<Ledger["wins"]>({ adventure: COUNTS, survival: COUNTS }),
  lastKiller: optional(NAME),
  boughtGoods: NAMES,
  colours: NAMES,
  colour: optional(NAME),
  tried: COUNTS,
  scores: COUNTS,
  owed: NAMES,
  badges: NAMES,
});
