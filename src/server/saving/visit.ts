import type { SaveStatus, UnsavedReason } from "../../core/profile-view";
import { Loader } from "../../profile/loader";
import { newProfile } from "../../profile/profile";
import { Saver } from "../../profile/saver";
import type { Session } from "../session";
import { testStart } from "../test-start";
import { inBackground } from "./background";
import type { Departures } from "./departures";
import { UserSlot } from "./user-slot";

/** How long the last server gets to finish its write. In Maker there is no other, and Stop can cut that write short. */
const PATIENCE_SECONDS = { released: 5, inMaker: 1 };
/** How long a player who is back waits for storage, before playing on from this server's memory. */
const RETURN_SECONDS = 4;
const POLL_SECONDS = 0.1;

/** Ties a session to its save, from entering to leaving. */
export class Visit {
  private readonly slot: UserSlot;
  private readonly loader: Loader;
  private saver?: Saver;
  private isLoading = false;
  private hasLeft = false;
  private hasUnsavedPlay = false;

  constructor(
    private readonly session: Session,
    private readonly departures: Departures,
  ) {
    const patience = Environment.IsPublishedPlay() ? PATIENCE_SECONDS.released : PATIENCE_SECONDS.inMaker;
    this.slot = new UserSlot(session.userId);
    this.loader = new Loader(this.slot, _UtilLogic.NewGuid(), patience);
  }

  /** Suspends until the player has a profile, or has left. */
  enter(): void {
    if (testStart() !== undefined) return this.playUnsaved("testStart");
    const unwritten = this.awaitLastVisit();
    if (this.hasLeft) return;
    if (unwritten !== undefined) {
      this.departures.takeBack(unwritten);
      return this.play(unwritten);
    }
    this.isLoading = true;
    const load = this.loader.load();
    this.isLoading = false;
    if (load === undefined) this.dropClaim();
    else if (typeof load === "string") this.playUnsaved(load);
    else this.play(new Saver(this.slot, load));
  }

  update(): void {
    const { saver } = this;
    if (saver === undefined || !saver.isDue()) return;
    inBackground(() => {
      saver.saveIfDue();
      this.show(saver.status());
    });
  }

  /** Never waits. Gives the saver whose last write is now due, if there is one. */
  leave(): Saver | undefined {
    const { saver, session } = this;
    this.hasLeft = true;
    this.loader.cancel();
    session.leave();
    if (saver !== undefined) this.departures.add({ userId: session.userId, saver, wasPlayed: true });
    else if (!this.isLoading) this.dropClaim();
    if (this.hasUnsavedPlay) this.slot.warn(`has none of this visit's play: it was ${session.saveStatus}.`);
    return saver;
  }

  /** Gives the last visit's saver if storage is still keeping it waiting. Its profile is then the newest there is. */
  private awaitLastVisit(): Saver | undefined {
    const deadline = this.slot.now() + RETURN_SECONDS;
    const { departures, session } = this;
    departures.unwrittenOf(session.userId)?.retryNow();
    for (;;) {
      const saver = departures.unwrittenOf(session.userId);
      if (saver === undefined || this.hasLeft || this.slot.now() >= deadline) return saver;
      this.slot.wait(POLL_SECONDS);
    }
  }

  private play(saver: Saver): void {
    this.saver = saver;
    this.session.whenChanged((isCheckpoint) => {
      saver.noteChange(isCheckpoint);
      this.hasUnsavedPlay = saver.hasEnded();
      this.show(saver.status());
    });
    this.show(saver.status());
    this.session.becomeReady(saver.claim.save.profile);
  }

  private playUnsaved(reason: UnsavedReason): void {
    this.session.whenChanged(() => {
      this.hasUnsavedPlay = reason !== "testStart";
    });
    this.show(reason);
    this.session.becomeReady({ ...newProfile(), isTest: reason === "testStart" ? true : undefined });
  }

  /** A claim may have landed although the load did not end in it, and would keep the next server waiting. */
  private dropClaim(): void {
    const { sent } = this.loader;
    if (sent === undefined) return;
    this.departures.add({ userId: this.session.userId, saver: new Saver(this.slot, sent), wasPlayed: false });
  }

  private show(status: SaveStatus): void {
    if (status !== this.session.saveStatus) this.session.publish("save", status);
    this.session.saveStatus = status;
  }
}
