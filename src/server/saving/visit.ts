import type { SaveStatus } from "../../core/profile-view";
import { Loader } from "../../profile/loader";
import { newProfile } from "../../profile/profile";
import { Saver } from "../../profile/saver";
import type { Session } from "../session";
import { testStart } from "../test-start";
import { UserSlot } from "./user-slot";

/** How long the last server gets to finish its write. In Maker there is no other, and Stop can cut that write short. */
const PATIENCE_SECONDS = { released: 5, inMaker: 1 };

/** Ties a session to its save, from entering to leaving. Each method suspends while it talks to storage. */
export class Visit {
  private readonly slot: UserSlot;
  private readonly loader: Loader;
  private saver?: Saver;
  private shownStatus?: SaveStatus;

  constructor(private readonly session: Session) {
    const patience = Environment.IsPublishedPlay() ? PATIENCE_SECONDS.released : PATIENCE_SECONDS.inMaker;
    this.slot = new UserSlot(session.userId);
    this.loader = new Loader(this.slot, _UtilLogic.NewGuid(), patience);
  }

  enter(): void {
    const load = testStart() === undefined ? this.loader.load() : "testStart";
    if (load === undefined) return;
    if (typeof load === "string") {
      this.show(load);
      this.session.becomeReady(newProfile());
      return;
    }
    const saver = new Saver(this.slot, load);
    this.saver = saver;
    this.session.whenChanged((isCheckpoint) => {
      saver.noteChange(isCheckpoint);
      this.show(saver.status());
    });
    this.show(saver.status());
    this.session.becomeReady(load.save.profile);
  }

  tick(): void {
    if (this.saver === undefined) return;
    this.saver.saveIfDue();
    this.show(this.saver.status());
  }

  leave(): void {
    this.loader.cancel();
    this.session.leave();
    this.saver?.leave();
  }

  private show(status: SaveStatus): void {
    if (status !== this.shownStatus) this.session.publish("save", status);
    this.shownStatus = status;
  }
}
