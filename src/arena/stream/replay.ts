// The server's side of the input stream. It plays the client's inputs on an arena of its own, and pays from that.
import type { Ending } from "../../content/arena/messages";
import { createArena } from "../create";
import { digestOf } from "./digest";
import { endArena } from "../ending";
import type { ArenaOutcome } from "../outcome";
import { type Chunk, readPacket, RUN_NUMBERS, WINDOW } from "./packet";
import type { ArenaSetup } from "../setup";
import type { Arena } from "../state";
import { stepArena } from "../step";
import { TICKS_PER_SECOND } from "../time";

interface Arrival {
  chunk: Chunk;
  /** The last tick that a client could honestly have reached when the chunk came. */
  latestTick: number;
}

export interface Replay {
  arena: Arena;
  run: number;
  /** Server seconds. */
  startedAt: number;
  /** The chunks that came without a gap: the number to acknowledge. */
  received: number;
  /** Whole chunks played, and the steps played of the next. */
  played: number;
  playedSteps: number;
  /** The client's run differs from this one. Say so even when the server's own ending is a death or a win. */
  disagrees: boolean;
  /** Chunks that wait, by their number. */
  arrivals: LuaArray<Arrival | undefined>;
}

/** `ignored` is a chunk of another run, or one too far ahead to keep; the client will send that again. */
export type Receipt = "accepted" | "duplicate" | "ignored" | "malformed";

/** A client's clock may run this much fast, and this many seconds ahead besides. */
const CLOCK_DRIFT = 1.01;
const CLOCK_SLACK = 2;

export function createReplay(setup: ArenaSetup, run: number, now: number): Replay {
  return {
    arena: createArena(setup),
    run: run % RUN_NUMBERS,
    startedAt: now,
    received: 0,
    played: 0,
    playedSteps: 0,
    disagrees: false,
    arrivals: {},
  };
}

/** Keeps a packet for `advanceReplay`. Only an accepted one changes anything; answer a duplicate too, with `received`. */
export function receivePacket(replay: Replay, packet: unknown, now: number): Receipt {
  const chunk = readPacket(packet);
  if (chunk === undefined) return "malformed";
  const { arrivals } = replay;
  if (chunk.run !== replay.run || chunk.number >= replay.played + WINDOW) return "ignored";
  if (chunk.number < replay.received || arrivals[chunk.number] !== undefined) return "duplicate";
  const latestTick = ((now - replay.startedAt) * CLOCK_DRIFT + CLOCK_SLACK) * TICKS_PER_SECOND;
  arrivals[chunk.number] = { chunk, latestTick };
  while (arrivals[replay.received] !== undefined) replay.received += 1;
  return "accepted";
}

/** Ends the run where the server has got to, as when its player leaves, and returns what it pays. */
export function stopReplay(replay: Replay, ending: Ending): ArenaOutcome {
  endArena(replay.arena, ending, undefined);
  return replay.arena.outcome as ArenaOutcome;
}

function playStep(replay: Replay, arrival: Arrival, afterStep?: (arena: Arena) => void): void {
  const { arena } = replay;
  const { steps, digest } = arrival.chunk;
  if (arena.tick >= arrival.latestTick) return endArena(arena, "tooFast", undefined);
  stepArena(arena, steps[replay.playedSteps]);
  afterStep?.(arena);
  replay.playedSteps += 1;
  if (replay.playedSteps < steps.length) {
    replay.disagrees = arena.outcome !== undefined;
    return;
  }
  replay.arrivals[replay.played] = undefined;
  replay.played += 1;
  replay.playedSteps = 0;
  replay.disagrees = digest !== digestOf(arena);
  if (replay.disagrees) endArena(arena, "mismatch", undefined);
}

/**
 * Plays `mostSteps` of the waiting steps at most, so that a backlog never stalls the server's frame.
 * Returns the outcome once there is one, and again at each later call: pay it once.
 */
export function advanceReplay(
  replay: Replay,
  mostSteps: number,
  afterStep?: (arena: Arena) => void,
): ArenaOutcome | undefined {
  for (let i = 0; i < mostSteps; i++) {
    const arrival = replay.arrivals[replay.played];
    if (arrival === undefined || replay.arena.outcome !== undefined) break;
    playStep(replay, arrival, afterStep);
  }
  return replay.arena.outcome;
}
