// The server's end of the request channel.
import type { Move } from "../combat/types";
import { decode, encode } from "../core/codec";
import { isWholeBetween } from "../core/numbers";
import { isIdIn } from "../core/records";
import { MAX_REQUEST_BYTES } from "../protocol/requests";
import type { RequestKind } from "../protocol/requests";
import type { Arguments, Refusal } from "../run/commands";
import { boards } from "./boards/boards";
import { leaveExhibition, makeMove } from "./fight-host";
import { sellWare, showLedger, wearColour } from "./ledger/ledger-host";
import type { Player } from "./player";
import { buyMetaRank } from "./profile-changes";
import { commandRun } from "./run-driver";
import { beginRun, closeRun } from "./run-start";
import { changeSettings, moveKeys, resetKeys } from "./settings-changes";

const LAST_SERIAL = 2147483647;

/** Nothing in a body can be trusted: a handler checks all of it before it changes anything. */
const HANDLERS: Record<RequestKind, (player: Player, body: Arguments) => Refusal | undefined> = {
  changeSettings: ({ session }, body) => changeSettings(session, body),
  moveKeys: ({ session }, body) => moveKeys(session, body),
  resetKeys: ({ session }) => resetKeys(session),
  reportOpen: (player, { isOpen }) => player.reportOpen(isOpen),
  buyMeta: ({ session }, body) => buyMetaRank(session, body),
  startRun: ({ session }, { mode, seed, daily }) => beginRun(session, mode, { seed, daily }),
  closeRun: ({ session }) => closeRun(session),
  command: ({ session }, body) => commandRun(session, body).refusal,
  move: ({ session }, { step, move }) =>
    step === session.fightStep && typeof move === "object" ? makeMove(session, move as Move) : "notNow",
  leaveExhibition: ({ session }) => leaveExhibition(session),
  beginSurvival: ({ arena }, { weapon, lineage, toll, ground, seed, daily }) =>
    arena.beginSurvival(weapon, { lineage, toll, ground, seed, daily }),
  showLedger: (player) => showLedger(player),
  showBoard: ({ session }, { board }) => boards.watch(session, board),
  buyWare: (player, body) => sellWare(player, body),
  wearColour: (player, body) => wearColour(player, body),
};

function carryOut(player: Player, kind: unknown, encodedBody: unknown): Refusal | undefined {
  const body = decode(encodedBody, MAX_REQUEST_BYTES);
  if (!isIdIn(HANDLERS, kind) || typeof body !== "object") return "unknownCommand";
  const handle = HANDLERS[kind];
  return handle(player, body as Arguments);
}

/** The encoded answer. A repeat of the last request only gets its answer again, and an older one gets none. */
export function answerRequest(
  player: Player,
  serial: unknown,
  kind: unknown,
  body: unknown,
): string | undefined {
  if (!isWholeBetween(serial, Math.max(1, player.lastRequest.serial), LAST_SERIAL)) return undefined;
  if (serial > player.lastRequest.serial) {
    // If the handler fails, the client's repeat gets this refusal, and does not run it again.
    player.lastRequest = { serial, answer: { refusal: "notNow", revisions: {} } };
    const refusal = carryOut(player, kind, body);
    player.lastRequest.answer = { refusal, revisions: player.session.outbox.unacknowledged() };
  }
  return encode(player.lastRequest.answer);
}
