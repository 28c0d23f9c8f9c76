import { latest } from "../client/link/inbox";
import { isLocalPlayers } from "../client/local-player";
import type { FightView } from "../combat/types";
import { decode, encode } from "../core/codec";
import { MAX_VIEW_BYTES } from "../protocol/topics";
import { MOVE_RATE } from "../server/call-rates";
import { fightViewOf, makeWholeMove, playCardFromOne, startExhibition } from "../server/fight-host";
import { sessionOf } from "../server/session";

/** One player's card fight: their run's, or one that a script started. The server decides. */
export class SlayCombatManager extends Component {
  /** Starts a fight with the starting deck and nothing at stake. An empty id picks a first fight. */
  @ExecSpace("ServerOnly")
  StartFight(encounterId: string): void {
    startExhibition(sessionOf(this), encounterId);
  }

  /**
   * Plays a card of the hand on an enemy. Both count from 1. A card that aims at no one ignores the target, and one
   * that asks for a choice takes the first option.
   */
  @ExecSpace("Server")
  PlayCard(handIndex: number, targetIndex: number): void {
    const session = sessionOf(this);
    if (session.admits(senderUserId, "Move", MOVE_RATE)) playCardFromOne(session, handIndex, targetIndex);
  }

  /** Ends the player's turn. */
  @ExecSpace("Server")
  EndTurn(): void {
    const session = sessionOf(this);
    if (session.admits(senderUserId, "Move", MOVE_RATE)) makeWholeMove(session, { kind: "endTurn" });
  }

  /** A copy of what the player may know of the fight, on the server or their own client; nil outside one. */
  GetFight(): FightView | undefined {
    const view = this.IsServer() ? this.ServerView() : this.ClientView();
    return view === undefined ? undefined : (decode(encode(view), MAX_VIEW_BYTES) as FightView);
  }

  @ExecSpace("ServerOnly")
  private ServerView(): FightView | undefined {
    return fightViewOf(sessionOf(this));
  }

  @ExecSpace("ClientOnly")
  private ClientView(): FightView | undefined {
    return isLocalPlayers(this) ? latest("fight")?.view : undefined;
  }
}
