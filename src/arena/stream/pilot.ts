// Runs an arena on its owner's client: turns frames into fixed ticks, and records every step for the server.
// Each frame: `holdControls` and any `giveOrder`; `beginFrame`; `while (playStep(pilot))` read the cues;
// draw at `blendOf`; send `nextPacket(pilot.outbox)` if there is one.
import { HERO } from "../../content/arena/rules";
import { clamp, isWholeBetween } from "../../core/numbers";
import { createArena } from "../create";
import { digestOf } from "./digest";
import { type ArenaInput, createInput, isInstant, type Order } from "./input";
import { addStep, createOutbox, isBackedUp, isDueToSeal, type Outbox, seal } from "./outbox";
import { MOST_CHOICES, writeStep } from "./packet";
import type { ArenaSetup } from "../setup";
import type { Arena } from "../state";
import { isAsking, stepArena } from "../step";
import { TICKS_PER_SECOND } from "../time";

export type Controls = Omit<ArenaInput, "order" | "choice">;

interface GivenOrder {
  order: Order;
  choice: number;
}

export interface Pilot {
  arena: Arena;
  outbox: Outbox;
  /** The next step's input. A press that began and ended between two ticks still shows in it. */
  input: ArenaInput;
  attackHeld: boolean;
  explodeHeld: boolean;
  orders: GivenOrder[];
  paused: boolean;
  /** Ticks that are due, with the fraction of the next. */
  ticksDue: number;
  /** Real seconds since the run ended. */
  sinceEnd: number;
}

/** A longer frame slows the game instead of skipping ahead. */
const LONGEST_FRAME = 0.25;
/** Frames of 1/60 or 1/144 s do not add up to a tick exactly. */
const TICK_SLACK = 0.000001;
const MOST_WAITING_ORDERS = 4;

/** `run` tells this run's packets from late ones of the last; the server's replay gets the same number. */
export function createPilot(setup: ArenaSetup, run: number): Pilot {
  return {
    arena: createArena(setup),
    outbox: createOutbox(run),
    input: createInput(),
    attackHeld: false,
    explodeHeld: false,
    orders: [],
    paused: false,
    ticksDue: 0,
    sinceEnd: 0,
  };
}

/** Call it each frame, and also when a button goes down, so that the shortest click counts. */
export function holdControls(pilot: Pilot, controls: Controls): void {
  const { input } = pilot;
  input.move = controls.move;
  input.aim = controls.aim;
  input.autoAim = controls.autoAim;
  pilot.attackHeld = controls.attack;
  pilot.explodeHeld = controls.explode;
  if (pilot.paused || isAsking(pilot.arena)) return;
  input.attack = input.attack || controls.attack;
  input.explode = input.explode || controls.explode;
}

/** Queues an order for the next step. An answer is taken only while the run asks for one, `dismiss` and `seal` at any time, and the others only in play. */
export function giveOrder(pilot: Pilot, order: Order, choice: number): void {
  if (pilot.arena.outcome !== undefined || !isWholeBetween(choice, 0, MOST_CHOICES - 1)) return;
  const isAnswer = order === "pick" || order === "reroll" || order === "goOn";
  // Orders that wait for a tick must not hold up one that is given in a pause.
  if (order === "quit") pilot.orders = [];
  else if (order === "dismiss" || order === "seal")
    pilot.orders = pilot.orders.filter((given) => given.order === order);
  else if (pilot.paused || isAnswer !== isAsking(pilot.arena)) return;
  if (pilot.orders.length < (isAnswer ? 1 : MOST_WAITING_ORDERS)) pilot.orders.push({ order, choice });
}

/** On coming back from a pause or a level-up: a charge from before it does not explode. */
export function resumePlay(pilot: Pilot): void {
  pilot.input.explode = false;
  if (pilot.arena.explodeHeld > 0) pilot.orders.unshift({ order: "dropCharge", choice: 0 });
}

function isStill(pilot: Pilot): boolean {
  const { arena } = pilot;
  if (arena.outcome !== undefined) return arena.outcome.ending !== "died";
  return pilot.paused || isAsking(arena) || isBackedUp(pilot.outbox);
}

/** Call it in every frame, paused or not: packets are sent again by this clock. */
export function beginFrame(pilot: Pilot, seconds: number): void {
  const { arena, outbox } = pilot;
  const hasEnded = arena.outcome !== undefined;
  outbox.clock += seconds;
  if (isDueToSeal(outbox)) seal(outbox, digestOf(arena));
  if (!isStill(pilot) && !isOver(pilot)) {
    pilot.ticksDue +=
      Math.min(seconds, LONGEST_FRAME) * TICKS_PER_SECOND * (hasEnded ? HERO.death.timeScale : 1);
  }
  if (hasEnded) pilot.sinceEnd += seconds;
}

function takeStep(pilot: Pilot): void {
  const { arena, outbox, input } = pilot;
  const given = pilot.orders.shift();
  input.order = given?.order ?? "none";
  input.choice = given?.choice ?? 0;
  const isRecorded = arena.outcome === undefined;
  stepArena(arena, input);
  if (isRecorded) {
    addStep(outbox, writeStep(input));
    if (arena.outcome !== undefined || isDueToSeal(outbox)) seal(outbox, digestOf(arena));
  }
  input.attack = pilot.attackHeld;
  input.explode = pilot.explodeHeld;
  if (isAsking(arena) || arena.outcome !== undefined) pilot.orders = [];
}

/** Plays one step if one is due, and says whether it did; `arena.cues` then holds that step's cues. */
export function playStep(pilot: Pilot): boolean {
  const waiting = pilot.orders.length > 0 ? pilot.orders[0].order : "none";
  if (!isInstant(waiting)) {
    if (isStill(pilot) || pilot.ticksDue < 1 - TICK_SLACK) return false;
    pilot.ticksDue -= 1;
  }
  takeStep(pilot);
  return true;
}

/** How far to draw things between their previous and present places, from 0 to 1. */
export function blendOf(pilot: Pilot): number {
  return clamp(pilot.ticksDue, 0, 1);
}

/** The run has ended, and a death has had its slow motion: time for the result screen. */
export function isOver(pilot: Pilot): boolean {
  const { outcome } = pilot.arena;
  return (
    outcome !== undefined && (outcome.ending !== "died" || pilot.sinceEnd >= HERO.death.seconds - TICK_SLACK)
  );
}
