import type { SaveStatus } from "../core/profile-view";
import { fullBucket, takeToken } from "../core/token-bucket";
import type { Rate, TokenBucket } from "../core/token-bucket";
import type { Claim } from "./loader";
import { backOff } from "./save-slot";
import type { SaveSlot } from "./save-slot";
import { readSave, writeSave } from "./save-text";

/** Of the 10 credits a minute that each player adds to the world's budget, 6. The rest are the creator's. */
const CREDIT_RATE: Rate = { burst: 4, perSecond: 0.1 };
const BYTES_PER_CREDIT = 4000;
/** The longest that a change which is no checkpoint waits. */
const AUTOSAVE_SECONDS = 20;
/** By then, every other attempt to make the key is taken to have landed or to be lost. */
const NEW_KEY_SECONDS = 30;
const LEAVING_SECONDS = 120;
const BUSY_POLL_SECONDS = 0.05;

/** A write is repeated, unchanged, until its fate is known. So at most one text is ever in doubt. */
interface Write {
  text: string;
  /** How many changes it holds. */
  changes: number;
  isNew: boolean;
  isLast: boolean;
}

/** Keeps a claimed save up to date, by compare-and-set alone. */
export class Saver {
  private readonly credits: TokenBucket;
  private readonly newUntil: number;
  private storedText: string;
  private revision: number;
  private changes = 0;
  private savedChanges = 0;
  private dueAt = Infinity;
  private failures = 0;
  private retryAt = 0;
  private pending?: Write;
  private isBusy = false;
  private isLeaving = false;
  private end?: "released" | "elsewhere";

  constructor(
    private readonly slot: SaveSlot,
    private readonly claim: Claim,
  ) {
    const { revision, isNew } = claim.save;
    this.credits = fullBucket(CREDIT_RATE, slot.now());
    this.newUntil = isNew === true ? slot.now() + NEW_KEY_SECONDS : 0;
    this.storedText = claim.text;
    this.revision = revision;
    // What an earlier visit left in a new key has never been acknowledged.
    if (isNew === true && revision > 0) this.noteChange(false);
  }

  status(): SaveStatus {
    if (this.end === "elsewhere") return "elsewhere";
    if (this.savedChanges === this.changes) return "saved";
    return this.failures > 1 ? "failing" : "saving";
  }

  noteChange(isCheckpoint: boolean): void {
    this.changes += 1;
    this.dueAt = Math.min(this.dueAt, this.slot.now() + (isCheckpoint ? 0 : AUTOSAVE_SECONDS));
  }

  /** Call it often. It suspends while it writes, and does nothing while an earlier call is writing. */
  saveIfDue(): void {
    const now = this.slot.now();
    if (this.isBusy || this.isLeaving || this.end !== undefined || now < this.retryAt) return;
    if (this.pending === undefined && now < this.dueAt) return;
    if (!takeToken(this.credits, CREDIT_RATE, now)) return;
    this.attempt();
    // A large save runs into debt, which spaces out the writes after it.
    this.credits.tokens -= Math.ceil(this.storedText.length / BYTES_PER_CREDIT) - 1;
  }

  /** The last write, which also frees the save for the next visit. It suspends, for up to two minutes of failures. */
  leave(): void {
    const deadline = this.slot.now() + LEAVING_SECONDS;
    this.isLeaving = true;
    while (this.isBusy && this.slot.now() < deadline) this.slot.wait(BUSY_POLL_SECONDS);
    this.failures = 0;
    while (this.end === undefined && this.slot.now() < deadline) {
      if (!this.attempt()) return;
      if (this.failures > 0) this.slot.wait(backOff(this.failures));
    }
    if (this.end === undefined) this.slot.warn("missed its last write: storage kept failing.");
  }

  /** False if the profile is unfit to be written. */
  private attempt(): boolean {
    this.pending ??= this.compose();
    const write = this.pending;
    this.isBusy = true;
    const isStored =
      write !== undefined && (this.slot.replace(this.storedText, write.text) || this.hasLanded(write));
    this.isBusy = false;
    if (isStored) this.confirm(write);
    else this.failures += 1;
    this.retryAt = isStored ? 0 : this.slot.now() + backOff(this.failures);
    return write !== undefined;
  }

  private compose(): Write | undefined {
    const isNew = this.slot.now() < this.newUntil;
    const writing = writeSave({
      revision: this.revision + 1,
      holder: this.isLeaving ? undefined : this.claim.save.holder,
      isNew: isNew ? true : undefined,
      profile: this.claim.save.profile,
    });
    if (writing.problem !== undefined) {
      if (this.failures === 0)
        this.slot.warn(`was not written: ${writing.problem}. The last good one stays.`);
      return undefined;
    }
    // A write to a new key is not acknowledged, so another must follow it.
    this.dueAt = isNew ? this.newUntil : Infinity;
    return { text: writing.text, changes: this.changes, isNew, isLast: this.isLeaving };
  }

  private confirm(write: Write): void {
    this.storedText = write.text;
    this.revision += 1;
    this.pending = undefined;
    this.failures = 0;
    if (!write.isNew) this.savedChanges = write.changes;
    if (write.isLast) this.end = "released";
  }

  /** After a write that seemed to fail, looks at what storage has. */
  private hasLanded(write: Write): boolean {
    const stored = this.slot.read();
    if (stored === undefined || stored.text === this.storedText) return false;
    if (stored.text === write.text) return true;
    if (stored.text !== undefined && this.isStray(stored.text)) this.storedText = stored.text;
    else this.end = "elsewhere";
    return false;
  }

  /** A late attempt to make the key, or an old write of this visit that then landed on it. Neither holds any news. */
  private isStray(text: string): boolean {
    const reading = readSave(text);
    if (reading.problem !== undefined) return false;
    const { revision, holder } = reading.save;
    return revision === 0 || (holder === this.claim.save.holder && revision <= this.revision);
  }
}
