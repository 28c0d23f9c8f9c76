// The client's end of the request channel: one request at a time, in order, each repeated until it is answered.
import { BAR_TEXT } from "../../content/text/adventure";
import { decode, encode } from "../../core/codec";
import { MAX_ANSWER_BYTES } from "../../protocol/requests";
import type { Answer, RequestKind, Requests } from "../../protocol/requests";
import type { Refusal } from "../../run/commands";
import { showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import { revisionOf } from "./inbox";

const RESEND_SECONDS = 0.6;
const QUIET_TRIES = 5;
const UNAWAITED: readonly RequestKind[] = [
  "changeSettings",
  "moveKeys",
  "resetKeys",
  "reportOpen",
  "showLedger",
  "showBoard",
];

type Transmit = (serial: number, kind: string, body: string) => void;
type OnAnswer = (refusal: Refusal | undefined) => void;

interface Pending {
  serial: number;
  kind: RequestKind;
  body: string;
  onAnswer?: OnAnswer;
  tries: number;
  resendIn: number;
  answer?: Answer;
}

const queue: Pending[] = [];
let lastSerial = 0;
let transmit: Transmit | undefined;

export function connectRequests(link: Transmit): void {
  transmit = link;
  if (queue.length > 0) send(queue[0]);
}

function send(pending: Pending): void {
  pending.tries += 1;
  pending.resendIn = RESEND_SECONDS;
  if (pending.tries > QUIET_TRIES) showNotice(tr(BAR_TEXT.waiting));
  transmit?.(pending.serial, pending.kind, pending.body);
}

/** `onAnswer` runs once the views that the request changed have arrived. */
export function request<Kind extends RequestKind>(
  kind: Kind,
  body: Requests[Kind],
  onAnswer?: OnAnswer,
): void {
  lastSerial += 1;
  queue.push({ serial: lastSerial, kind, body: encode(body), onAnswer, tries: 0, resendIn: 0 });
  if (queue.length === 1) send(queue[0]);
}

/** Whether the server is about to change what is on screen. Nothing waits for what the client only tells or reads. */
export function isWaiting(): boolean {
  return queue.some(({ kind }) => !UNAWAITED.includes(kind));
}

export function receiveAnswer(serial: number, answer: string): void {
  const pending = queue.at(0);
  if (pending?.serial === serial) pending.answer = decode(answer, MAX_ANSWER_BYTES) as Answer | undefined;
}

function haveViewsArrived({ revisions }: Answer): boolean {
  return Object.entries(revisions).every(([topic, revision]) => revisionOf(topic) >= revision);
}

export function updateRequests(delta: number): void {
  const pending = queue.at(0);
  if (pending === undefined) return;
  const { answer, onAnswer } = pending;
  if (answer === undefined || !haveViewsArrived(answer)) {
    pending.resendIn -= delta;
    if (pending.resendIn <= 0) send(pending);
    return;
  }
  queue.shift();
  if (queue.length > 0) send(queue[0]);
  onAnswer?.(answer.refusal);
}
