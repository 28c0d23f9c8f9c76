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
/** The next server may be waiting for a last write, so that is sent again this soon, even with no answer yet. */
export const LAST_WRITE_RETRY_SECONDS = 2;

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
  private storedChanges = 0;
  /** Those that the player has been told are saved. */
  private savedChanges = 0;
  private dueAt = Infinity;
  private failures = 0;
  private retryAt = 0;
  private pending?: Write;
  /** Tries of the pending write. */
  private unanswered = 0;
  private sentAt = 0;
  private isLeaving = false;
  private end?: "released" | "elsewhere" | "unfit";

  constructor(
    private readonly slot: SaveSlot,
    readonly claim: Claim,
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

  hasEnded(): boolean {
    return this.end !== undefined;
  }

  /** How many tries in a row have failed or are still unanswered. */
  setbacks(): number {
    return this.failures + this.unanswered;
  }

  /** Whether a change is in no write that storage has, or is likely to be getting just now. */
  hasUnsentChanges(): boolean {
    const isOnItsWay = this.unanswered > 0 && this.failures === 0;
    return this.changes > (isOnItsWay ? (this.pending?.changes ?? 0) : this.storedChanges);
  }

  /** The next write is the last, and frees the save for the next visit. It is tried until its fate is known. */
  leave(): void {
    this.isLeaving = true;
    this.retryNow();
  }

  /** The player is back before the last write has gone through, so this visit goes on. */
  resume(): void {
    this.isLeaving = false;
    this.dueAt = this.slot.now();
  }

  retryNow(): void {
    this.failures = 0;
    this.retryAt = 0;
  }

  isDue(): boolean {
    const now = this.slot.now();
    if (this.end !== undefined || now < this.retryAt) return false;
    if (this.unanswered > 0) return this.isLeaving && now >= this.sentAt + LAST_WRITE_RETRY_SECONDS;
    return this.isLeaving || this.pending !== undefined || now >= this.dueAt;
  }

  /** Suspends while it writes. */
  saveIfDue(): void {
    if (!this.isDue()) return;
    if (!this.isLeaving) {
      if (!takeToken(this.credits, CREDIT_RATE, this.slot.now())) return;
      // A large save runs into debt, which spaces out the writes after it.
      this.credits.tokens -= Math.ceil(this.storedText.length / BYTES_PER_CREDIT) - 1;
    }
    const isStored = this.attempt();
    if (isStored && this.isLeaving && this.end === undefined && this.pending === undefined) this.attempt();
  }

  private attempt(): boolean {
    this.pending ??= this.compose();
    const write = this.pending;
    if (write === undefined) {
      if (this.isLeaving) this.end = "unfit";
      this.noteFailure();
      return false;
    }
    const expected = this.storedText;
    this.unanswered += 1;
    this.sentAt = this.slot.now();
    const stored = this.slot.replace(expected, write.text) ? write : this.slot.read();
    // Another try of the same write has had its answer first.
    if (this.pending !== write || this.end !== undefined) return false;
    this.unanswered -= 1;
    if (stored?.text === write.text) {
      this.confirm(write);
      return true;
    }
    if (stored !== undefined && stored.text !== expected) this.meetOtherText(stored.text);
    this.noteFailure();
    return false;
  }

  private noteFailure(): void {
    this.failures += 1;
    const pause = backOff(this.failures);
    this.retryAt = this.isLeaving
      ? this.sentAt + Math.min(pause, LAST_WRITE_RETRY_SECONDS)
      : this.slot.now() + pause;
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
    this.storedChanges = write.changes;
    this.revision += 1;
    this.pending = undefined;
    this.unanswered = 0;
    this.retryNow();
    if (!write.isNew) this.savedChanges = write.changes;
    // The player may have come back and played on since it was composed.
    if (write.isLast && this.isLeaving && write.changes === this.changes) this.end = "released";
  }

  private meetOtherText(text: string | undefined): void {
    if (text !== undefined && this.isStray(text)) {
      this.storedText = text;
      return;
    }
    this.end = "elsewhere";
    if (this.changes > this.storedChanges)
      this.slot.warn("lost its latest changes: another server took it over before they could be written.");
  }

  /**
   * A late attempt to make the key, an old write of this visit that then landed on it, or what a claim that never
   * landed was to replace. None holds any news.
   */
  private isStray(text: string): boolean {
    if (text === this.claim.replaces) return true;
    const reading = readSave(text);
    if (reading.problem !== undefined) return false;
    const { revision, holder } = reading.save;
    return revision === 0 || (holder === this.claim.save.holder && revision <= this.revision);
  }
}
