import type { CardDef } from "../../content/combat/types";
import { BASIC_CARDS } from "./basic";
import { BURIAL_CARDS } from "./burials";
import { EXPLOSION_CARDS } from "./explosion";
import { ORDER_CARDS } from "./orders";
import { PLAGUE_CARDS } from "./plague";
import { RESTLESS_CARDS } from "./restless";
import { RITE_CARDS } from "./rites";
import { SWARM_CARDS } from "./swarm";
import { WAYSIDE_CARDS } from "./wayside";

export const CARDS: Record<string, CardDef> = {
  ...BASIC_CARDS,
  ...SWARM_CARDS,
  ...EXPLOSION_CARDS,
  ...PLAGUE_CARDS,
  ...ORDER_CARDS,
  ...BURIAL_CARDS,
  ...RITE_CARDS,
  ...WAYSIDE_CARDS,
  ...RESTLESS_CARDS,
};

export const STARTING_DECK: readonly string[] = [
  "strike",
  "strike",
  "strike",
  "strike",
  "strike",
  "defend",
  "defend",
  "defend",
  "defend",
  "bash",
  "raise",
];

/** The row of five that Maker's editor shows. */
export const SAMPLE_HAND: readonly string[] = ["strike", "strike", "defend", "defend", "bash"];
