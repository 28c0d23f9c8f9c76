import type { Feat } from "../../content/ledger/deeds";
import type { StartMode } from "../../core/profile-view";

/** Adventure and Hardcore climb one ladder of Tolls. */
export type Ladder = "adventure" | "survival";

/** A finished run. Its lists hold places in the Ledger's own, from 1, which keeps the save small. */
export interface Entry {
  mode: StartMode;
  seed?: string;
  /** Set for Tonight's Grave. */
  day?: number;
  lineage?: string;
  toll?: number;
  ground?: string;
  won?: boolean;
  /** Floors, or the wave. */
  reached: number;
  kills: number;
  seconds: number;
  coins: number;
  killer?: string;
  /** The deck as places in `cards`, negative if upgraded; in Survival, a place in `things` for each level-up. */
  kit: number[];
  /** Places in `things`. */
  goods: number[];
}

/** All that a player has done. Its ids may outlive their content: whoever shows them skips those. */
export interface Ledger {
  /** The newest first. */
  runs: Entry[];
  feats: Partial<Record<Feat, number>>;
  /** In the order done. */
  deeds: string[];
  /** The kills of each enemy met. */
  foes: Record<string, number>;
  /** The cards seen, and the goods and level-ups that entries name. Both only grow at the end. */
  cards: string[];
  things: string[];
  /** The highest Toll won, by lineage. */
  wins: Record<Ladder, Record<string, number>>;
  lastKiller?: string;
  boughtGoods: string[];
  colours: string[];
  colour?: string;
  /** The last day whose ranked attempt was begun. */
  tried: Partial<Record<Ladder, number>>;
  /** The best value for each board, and the boards that may not have it yet. */
  scores: Record<string, number>;
  owed: string[];
  /** The creator's badges that are known to be awarded. */
  badges: string[];
}

export interface LedgerOwner {
  /** Absent until there is something to write in it. */
  ledger?: Ledger;
}

function newLedger(): Ledger {
  return {
    runs: [],
    feats: {},
    deeds: [],
    foes: {},
    cards: [],
    things: [],
    wins: { adventure: {}, survival: {} },
    boughtGoods: [],
    colours: [],
    tried: {},
    scores: {},
    owed: [],
    badges: [],
  };
}

const BLANK = newLedger();

export function readLedger({ ledger }: LedgerOwner): Readonly<Ledger> {
  return ledger ?? BLANK;
}

/** For writing. */
export function openLedger(owner: LedgerOwner): Ledger {
  return (owner.ledger ??= newLedger());
}

export function ladderOf(mode: StartMode): Ladder {
  return mode === "survival" ? mode : "adventure";
}

/** The id's place in the list, from 1. A new one is added. */
export function placeIn(list: string[], id: string): number {
  const index = list.indexOf(id);
  return index >= 0 ? index + 1 : list.push(id);
}
