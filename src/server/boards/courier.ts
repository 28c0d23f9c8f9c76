import { isIdIn } from "../../core/records";
import { fullBucket, takeToken } from "../../core/token-bucket";
import type { Rate } from "../../core/token-bucket";
import { readLedger } from "../../profile/ledger/ledger";
import { BOARDS } from "../../profile/ledger/scores";
import type { BoardId } from "../../profile/ledger/scores";
import type { Profile } from "../../profile/profile";
import { inBackground } from "../saving/background";
import type { Session } from "../session";
import { boardKey } from "./board-key";
import { raiseScore } from "./board-storage";

/** Saves take 6 of a player's 10 write credits a minute, and this takes 2 at most. */
const POSTS: Rate = { burst: 3, perSecond: 2 / 60 };
/** Longer than a write that timed out can take to land, so that it never lands on a better one. */
const PAUSE_SECONDS = 30;

/** Carries one player's scores from their save to the boards. What it cannot deliver stays owed in the save. */
export class Courier {
  readonly key: string;
  private readonly bucket = fullBucket(POSTS, _UtilLogic.ElapsedSeconds);
  private busyUntil = 0;

  constructor(
    private readonly session: Session,
    private readonly profile: Profile,
  ) {
    this.key = boardKey(session.userId, session.player.PlayerComponent.Nickname);
    // The last server may still be posting what is owed.
    if (readLedger(profile).owed.length > 0) this.busyUntil = _UtilLogic.ElapsedSeconds + PAUSE_SECONDS;
  }

  /** While the save is in trouble, it has storage to itself. */
  deliver(): void {
    const { saveStatus } = this.session;
    const { owed } = readLedger(this.profile);
    if (owed.length === 0 || _UtilLogic.ElapsedSeconds < this.busyUntil) return;
    if (saveStatus !== "saved" && saveStatus !== "saving") return;
    this.busyUntil = Infinity;
    inBackground(() => {
      const isDone = [...owed].every((board) => !isIdIn(BOARDS, board) || this.post(board));
      this.busyUntil = isDone ? 0 : _UtilLogic.ElapsedSeconds + PAUSE_SECONDS;
    });
  }

  private post(board: BoardId): boolean {
    const { session } = this;
    const ledger = this.profile.ledger!;
    const value = ledger.scores[board] ?? 0;
    if (!takeToken(this.bucket, POSTS, _UtilLogic.ElapsedSeconds) || !raiseScore(board, this.key, value))
      return false;
    if (session.hasLeft || (ledger.scores[board] ?? 0) > value) return true;
    ledger.owed = ledger.owed.filter((each) => each !== board);
    session.profileChanged(false);
    return true;
  }
}
