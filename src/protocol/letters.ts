// The two ends of one topic of views. Calls may be dropped or reordered, so each is numbered and sent until acknowledged.
import { applyPatch, patchOf } from "./text-patch";

const RESEND_SECONDS = 1;

export interface Letter {
  revision: number;
  /** The revision that `patch` builds on, or 0 if it is the whole text. */
  base: number;
  patch: string;
}

interface Edition {
  revision: number;
  payload: string;
}

export interface LetterSender extends Edition {
  acknowledged: Edition;
  /** Seconds until it is sent again; undefined before the first sending. */
  resendIn?: number;
}

export function newSender(): LetterSender {
  return { revision: 0, payload: "", acknowledged: { revision: 0, payload: "" } };
}

export function post(sender: LetterSender, payload: string): void {
  sender.revision += 1;
  sender.payload = payload;
  sender.resendIn = undefined;
}

/** The letter to send in this frame, if any. A repeat is whole, in case the receiver has lost its base. */
export function nextLetter(sender: LetterSender, delta: number): Letter | undefined {
  const { revision, payload, acknowledged, resendIn } = sender;
  if (revision === acknowledged.revision) return undefined;
  const isDue = resendIn === undefined || resendIn <= delta;
  sender.resendIn = isDue ? RESEND_SECONDS : resendIn - delta;
  if (!isDue) return undefined;
  if (resendIn !== undefined) return { revision, base: 0, patch: payload };
  return { revision, base: acknowledged.revision, patch: patchOf(acknowledged.payload, payload) };
}

export function acknowledgeLetter(sender: LetterSender, heard: unknown): void {
  const { revision, payload } = sender;
  if (heard === revision) sender.acknowledged = { revision, payload };
}

export interface LetterReceiver {
  /** The newest that has been read: the one to acknowledge. */
  revision: number;
  /** Those that the sender may yet build on. */
  kept: Edition[];
}

export function newReceiver(): LetterReceiver {
  return { revision: 0, kept: [] };
}

/** The payload, if the letter is news and can be read. */
export function openLetter(receiver: LetterReceiver, { revision, base, patch }: Letter): string | undefined {
  const earlier = base === 0 ? "" : receiver.kept.find((edition) => edition.revision === base)?.payload;
  if (revision <= receiver.revision || earlier === undefined) return undefined;
  const payload = applyPatch(earlier, patch);
  receiver.kept = [...receiver.kept.filter((edition) => edition.revision >= base), { revision, payload }];
  receiver.revision = revision;
  return payload;
}
