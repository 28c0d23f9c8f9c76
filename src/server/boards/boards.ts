import { isIdIn } from "../../core/records";
import { takeToken } from "../../core/token-bucket";
import type { TokenBucket } from "../../core/token-bucket";
import { readLedger } from "../../profile/ledger/ledger";
import { BOARDS, rangeOf } from "../../profile/ledger/scores";
import type { BoardId } from "../../profile/ledger/scores";
import type { Profile } from "../../profile/profile";
import type { BoardView } from "../../protocol/ledger-views";
import type { Refusal } from "../../run/commands";
import { today } from "../ledger/starts";
import { inBackground } from "../saving/background";
import type { Session } from "../session";
import { readBoardKey } from "./board-key";
import { readBoard } from "./board-storage";
import type { Listing } from "./board-storage";
import { rowsOf } from "./board-view";
import { Courier } from "./courier";

const FRESH_SECONDS = 60;
const RETRY_SECONDS = 15;
/**
 * Each player adds 2 credits a minute for sorted lists. A server reads a page a minute for each, from a small bank.
 * Deeper pages leave enough in it for the top of every other board.
 */
const PAGES = { bank: 12, keptForTops: 4, perPlayerSecond: 1 / 60 };
const TICK_SECONDS = 1;
const NOTHING_READ: Listing = { standings: [], isWhole: false };

interface Member {
  session: Session;
  profile: Profile;
  courier: Courier;
  /** A score rises with each wave, and is posted once, after the last. */
  isInArena: () => boolean;
  watching?: BoardId;
}

interface Cache {
  /** The first value of the range that was read, which tells one day from the next. */
  least: number;
  listing: Listing;
  state: BoardView["state"];
  readAgainAt: number;
}

/** This server's side of the leaderboards. A board is read only when a player asks for it. */
class Boards {
  private readonly members = new Map<Session, Member>();
  private readonly caches: Partial<Record<BoardId, Cache>> = {};
  private readonly pages: TokenBucket = { tokens: PAGES.bank, filledAt: 0 };
  private sinceTick = 0;

  enter(session: Session, profile: Profile, isInArena: () => boolean): void {
    const courier = new Courier(session, profile);
    this.members.set(session, { session, profile, courier, isInArena });
    session.whenLeaving(() => {
      this.members.delete(session);
      courier.deliver();
    });
  }

  update(delta: number): void {
    this.sinceTick += delta;
    if (this.sinceTick < TICK_SECONDS) return;
    this.sinceTick = 0;
    for (const member of this.members.values()) if (!member.isInArena()) member.courier.deliver();
  }

  watch(session: Session, board: unknown): Refusal | undefined {
    const member = this.members.get(session);
    if (!isIdIn(BOARDS, board)) return "noSuchThing";
    if (member === undefined) return "notNow";
    const { day } = today();
    const { least } = rangeOf(board, day);
    if (this.caches[board]?.least !== least)
      this.caches[board] = { least, listing: NOTHING_READ, state: "stale", readAgainAt: 0 };
    const cache = this.caches[board]!;
    if (_UtilLogic.ElapsedSeconds >= cache.readAgainAt) this.refresh(board, day, cache);
    member.watching = board;
    this.show(member, board);
    return undefined;
  }

  private takePage(kept: number = 0): boolean {
    if (kept > 0 && this.pages.tokens < kept + 1) return false;
    const rate = { burst: PAGES.bank, perSecond: PAGES.perPlayerSecond * this.members.size };
    return takeToken(this.pages, rate, _UtilLogic.ElapsedSeconds);
  }

  private refresh(board: BoardId, day: number, cache: Cache): void {
    cache.state = this.takePage() ? "loading" : "stale";
    if (cache.state === "stale") return;
    cache.readAgainAt = Infinity;
    inBackground(() => {
      const listing = readBoard(board, day, () => this.takePage(PAGES.keptForTops));
      cache.listing = listing ?? cache.listing;
      cache.state = listing === undefined ? "stale" : "fresh";
      cache.readAgainAt = _UtilLogic.ElapsedSeconds + (listing === undefined ? RETRY_SECONDS : FRESH_SECONDS);
      for (const member of this.members.values()) if (member.watching === board) this.show(member, board);
    });
  }

  private show(member: Member, board: BoardId): void {
    const { session, profile, courier } = member;
    const { least, listing, state } = this.caches[board]!;
    const value = readLedger(profile).scores[board] ?? -1;
    const best = value < least ? undefined : { ...readBoardKey(courier.key), value };
    session.publish("board", { board, state, ...rowsOf(listing, session.userId, best) });
    if (state !== "loading") member.watching = undefined;
  }
}

export const boards = new Boards();
