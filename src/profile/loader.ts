import type { UnsavedReason } from "../core/profile-view";
import { newProfile } from "./profile";
import { backOff } from "./save-slot";
import type { SaveSlot } from "./save-slot";
import { readSave, writeSave } from "./save-text";
import type { Save } from "./save-text";

/** A save that this visit holds, and the text that storage has for it. */
export interface Claim {
  save: Save;
  text: string;
  /** What storage had before. Until the claim is known to have landed, it may have that still. */
  replaces?: string;
}

export type Load = Claim | UnsavedReason;

/** About 16 s of back-off. */
const MOST_FAILURES = 7;
/** "There is no save" is acted on only while it is this fresh, which bounds how late a creation can be sent. */
const FRESH_READ_SECONDS = 5;
const POLL_SECONDS = 1.5;

/** Takes a player's save for one visit. Claiming it changes its text, so every write of an earlier visit then fails. */
export class Loader {
  /** The last claim sent, which may have landed although it seemed to fail. */
  sent?: Claim;
  private isCancelled = false;
  private failures = 0;
  /** When the earlier visit's time is up. It counts from when storage answers, so an outage uses none of it. */
  private takeoverAt?: number;

  /** `patience` is the seconds that an earlier visit gets to finish its last write. */
  constructor(
    private readonly slot: SaveSlot,
    private readonly holder: string,
    private readonly patience: number,
  ) {}

  /** No further request is sent. */
  cancel(): void {
    this.isCancelled = true;
  }

  /** Suspends until there is an outcome. Undefined if it was cancelled. */
  load(): Load | undefined {
    let outcome: Load | undefined;
    while (outcome === undefined && !this.isCancelled) outcome = this.attempt();
    return this.isCancelled ? undefined : outcome;
  }

  private attempt(): Load | undefined {
    const askedAt = this.slot.now();
    const stored = this.slot.read();
    if (this.isCancelled) return undefined;
    if (stored === undefined) return this.fail();
    if (stored.text !== undefined) return this.takeStored(stored.text);
    if (this.slot.now() - askedAt > FRESH_READ_SECONDS) return this.fail();
    return this.send({ revision: 0, holder: this.holder, isNew: true, profile: newProfile() });
  }

  private takeStored(text: string): Load | undefined {
    if (text === this.sent?.text) return this.sent;
    const reading = readSave(text);
    if (reading.problem !== undefined) return this.giveUp(reading.problem, reading.detail);
    const { save } = reading;
    this.takeoverAt ??= this.slot.now() + this.patience;
    const secondsLeft = this.takeoverAt - this.slot.now();
    if (save.holder === undefined || secondsLeft <= 0)
      return this.send({ ...save, revision: save.revision + 1, holder: this.holder }, text);
    this.slot.wait(Math.min(secondsLeft, POLL_SECONDS));
    return undefined;
  }

  private send(save: Save, expected?: string): Load | undefined {
    const writing = writeSave(save);
    if (writing.problem !== undefined) return this.giveUp("corrupt", writing.problem);
    const { text } = writing;
    this.sent = { save, text, replaces: expected };
    const isStored = expected === undefined ? this.slot.create(text) : this.slot.replace(expected, text);
    return isStored ? this.sent : this.fail();
  }

  private fail(): Load | undefined {
    this.failures += 1;
    if (this.failures >= MOST_FAILURES) return this.giveUp("unreachable", "storage keeps failing");
    this.slot.wait(backOff(this.failures));
    return undefined;
  }

  private giveUp(reason: UnsavedReason, detail: string): Load {
    this.slot.warn(`was not loaded: ${detail}. It is left as it is, and the player plays unsaved.`);
    return reason;
  }
}
