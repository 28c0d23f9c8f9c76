// The client's side of the input stream: steps are sealed into chunks, and each is sent until it is acknowledged.
import { isWholeBetween } from "../../core/numbers";
import { MOST_STEPS, RUN_NUMBERS, WINDOW, writePacket } from "./packet";

interface Parcel {
  packet: string;
  /** When its first step was played. */
  openedAt: number;
  /** When it is sent next. */
  dueAt: number;
}

export interface Outbox {
  run: number;
  /** Real seconds since the run began. */
  clock: number;
  /** The steps of the chunk being filled, and when the first came. */
  steps: string;
  stepCount: number;
  openedAt: number;
  acknowledged: number;
  /** The chunks after the acknowledged ones, in order. */
  parcels: Parcel[];
  sent: number;
  nextSendAt: number;
}

/** A chunk that a pause left half full is sealed after this long. */
const SEAL_SECONDS = 0.6;
const RESEND_SECONDS = 0.6;
/** Only the oldest few are sent again; the server keeps those that came early. */
const RESENT_PARCELS = 4;
/** Play that the server has not heard of is undone by leaving, a death included, so there is never more than this. */
const MOST_UNHEARD_SECONDS = 2.5;
export const MOST_PACKETS_PER_SECOND = 8;

export function createOutbox(run: number): Outbox {
  return {
    run: run % RUN_NUMBERS,
    clock: 0,
    steps: "",
    stepCount: 0,
    openedAt: 0,
    acknowledged: 0,
    parcels: [],
    sent: 0,
    nextSendAt: 0,
  };
}

export function addStep(outbox: Outbox, step: string): void {
  if (outbox.stepCount === 0) outbox.openedAt = outbox.clock;
  outbox.steps += step;
  outbox.stepCount += 1;
}

export function isDueToSeal(outbox: Outbox): boolean {
  return (
    outbox.stepCount >= MOST_STEPS || (outbox.stepCount > 0 && outbox.clock - outbox.openedAt >= SEAL_SECONDS)
  );
}

export function seal(outbox: Outbox, digest: number): void {
  const number = outbox.acknowledged + outbox.parcels.length;
  const packet = writePacket(outbox.run, number, digest, outbox.steps);
  outbox.parcels.push({ packet, openedAt: outbox.openedAt, dueAt: 0 });
  outbox.steps = "";
  outbox.stepCount = 0;
}

/** The server has been silent for so long that the game must wait for it. */
export function isBackedUp(outbox: Outbox): boolean {
  const { parcels, clock } = outbox;
  return (
    parcels.length >= WINDOW || (parcels.length > 0 && clock - parcels[0].openedAt > MOST_UNHEARD_SECONDS)
  );
}

function send(outbox: Outbox, parcel: Parcel): string {
  parcel.dueAt = outbox.clock + RESEND_SECONDS;
  outbox.nextSendAt = outbox.clock + 1 / MOST_PACKETS_PER_SECOND;
  return parcel.packet;
}

/** The packet to send in this frame, if any. */
export function nextPacket(outbox: Outbox): string | undefined {
  const { parcels, clock } = outbox;
  if (clock < outbox.nextSendAt) return undefined;
  const unsent = outbox.sent - outbox.acknowledged;
  if (unsent < parcels.length) {
    outbox.sent += 1;
    return send(outbox, parcels[unsent]);
  }
  const resent = Math.min(RESENT_PARCELS, parcels.length);
  for (let i = 0; i < resent; i++) {
    if (clock >= parcels[i].dueAt) return send(outbox, parcels[i]);
  }
  return undefined;
}

/** The server holds the first `count` chunks of that run. A late or foreign answer changes nothing. */
export function acknowledge(outbox: Outbox, run: number, count: number): void {
  if (run !== outbox.run || !isWholeBetween(count, outbox.acknowledged + 1, outbox.sent)) return;
  outbox.parcels.splice(0, count - outbox.acknowledged);
  outbox.acknowledged = count;
}
