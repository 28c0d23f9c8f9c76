// What goes into a bot's run and what comes out. The balance report reads these in Node.
import type { Build } from "../src/content/combat/types";
import type { RunMode } from "../src/run/state";

export interface Entry {
  seed: number;
  mode: RunMode;
  /** A sensible bot that keeps to this build, or the random one. */
  player: Build | "random";
  /** In each of this many acts it stands still in a fight, some floors up, until it dies. */
  deathWishes: number;
  lineage?: string;
  toll?: number;
  /** It searches each turn of a card fight, and plays ambushes as Survival's veteran. */
  plans?: boolean;
  /** It takes any of the cards that a reward offers. */
  randomPicks?: boolean;
  /** What it starts with besides its lineage's deck. */
  card?: string;
  good?: string;
  /** It fights at most once at a revival place, and gives up at this many deaths. */
  patience?: number;
}

export interface Battle {
  /** An encounter id, or "ambush" and the wave. */
  name: string;
  hpLost: number;
  /** The foe that killed the hero. */
  killer?: string;
}

export interface RunLog {
  won: boolean;
  /** A script error, a refused command, a dead end or books that do not balance. */
  error?: string;
  floors: number;
  deaths: number;
  /** On meeting the last boss; 0 if it never did. */
  finalLevel: number;
  /** The floors cleared when all seven slots were first filled; 0 if they never were. */
  dressedAfter: number;
  /** Card ids, once for each time. */
  offered: string[];
  picked: string[];
  goodsOffered: string[];
  questsTaken: string[];
  questsDone: string[];
  battles: Battle[];
  digest: number;
}
