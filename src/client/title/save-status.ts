import { PALETTE } from "../../content/palette";
import { SAVE_BADGES, SAVE_STATUSES } from "../../content/text/saves";
import type { SaveStatus } from "../../core/profile-view";
import { subscribe } from "../link/inbox";
import { showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import { ui } from "../kit/ui";
import type { ScreenId } from "../route";

const SAVED_SECONDS = 2;
const NOTICE_SECONDS = 8;
/** What a player must not overlook gets the banner too. */
const ANNOUNCED: SaveStatus[] = ["unreachable", "corrupt", "newer", "elsewhere"];

/** Tells the player how their save stands: a sentence on the title screen, and a word in the corner of every other. */
export class SaveStatusView {
  private readonly title = ui("Title");
  private readonly badge = ui("Notice").SaveBadge;
  private status: SaveStatus = "loading";
  private secondsShown = 0;
  private owesNotice = false;

  constructor() {
    subscribe("save", (status) => {
      this.status = status ?? "loading";
      this.secondsShown = 0;
      this.owesNotice = ANNOUNCED.includes(this.status);
    });
  }

  update(delta: number, showing: ScreenId | undefined): void {
    const { status } = this;
    const word = SAVE_BADGES[status];
    const isTrouble = word !== undefined && status !== "saved";
    const color = isTrouble ? PALETTE.gold : PALETTE.muted;
    const isOnTitle = showing === "title";
    this.secondsShown += delta;
    if (this.owesNotice && showing !== undefined) {
      this.owesNotice = false;
      showNotice(tr(SAVE_STATUSES[status]), NOTICE_SECONDS);
    }
    if (isOnTitle) this.title.SaveStatus.text(tr(SAVE_STATUSES[status])).textColor(color);
    const hasBadge = showing !== undefined && !isOnTitle && (isTrouble || this.secondsShown < SAVED_SECONDS);
    this.badge.show(hasBadge && word !== undefined);
    if (hasBadge && word !== undefined) this.badge.text(tr(word)).textColor(color);
  }
}
