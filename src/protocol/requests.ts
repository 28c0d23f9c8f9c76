// A client numbers its requests and repeats each until it is answered. The server carries out each number once.
import type { Move } from "../combat/types";
import type { MetaId } from "../content/arena/meta-upgrades";
import type { WeaponId } from "../content/arena/weapons";
import type { BoardId } from "../profile/ledger/scores";
import type { WareKind } from "../profile/ledger/wares";
import type { Command, Refusal } from "../run/commands";
import type { RunMode } from "../run/state";
import type { KeyMoves, SettingChanges } from "./settings";
import type { Topic } from "./topics";

type Nothing = Record<string, never>;

/** With neither, the run's seed is left to chance. */
export interface StartWish {
  seed?: string;
  /** Tonight's Grave, whose card run is Hardcore. */
  daily?: true;
}

/** All that a client may ask, and what it says with each. Only the arena's inputs travel apart, as a stream. */
export interface Requests {
  changeSettings: SettingChanges;
  moveKeys: KeyMoves;
  resetKeys: Nothing;
  /** The game has opened or closed on this client. */
  reportOpen: { isOpen: boolean };
  /** `rank` is the one being bought, from 1. */
  buyMeta: { id: MetaId; rank: number };
  startRun: { mode: RunMode } & StartWish;
  /** Forgets a run that is over. */
  closeRun: Nothing;
  command: Command;
  /** `step` is the report on which the move was chosen. */
  move: { step: number; move: Move };
  leaveExhibition: Nothing;
  beginSurvival: { weapon: WeaponId; lineage?: string; toll?: number; ground?: string } & StartWish;
  showLedger: Nothing;
  showBoard: { board: BoardId };
  buyWare: { kind: WareKind; id: string };
  wearColour: { id?: string };
}

export type RequestKind = keyof Requests;

export interface Answer {
  /** A refused request has changed nothing. */
  refusal?: Refusal;
  /** The views that were on their way when it was answered. The client waits for them, so it never acts on a stale one. */
  revisions: Partial<Record<Topic, number>>;
}

export const MAX_REQUEST_BYTES = 200;
export const MAX_ANSWER_BYTES = 1000;
