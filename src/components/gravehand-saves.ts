import { boards } from "../server/boards/boards";
import { Saves } from "../server/saving/saves";
import type { Session } from "../server/session";

/** Runs every player's storage requests. It is a Logic because a last write outlives the player's entity. */
export class GravehandSaves extends Logic {
  @HideFromInspector Saves: Saves | undefined = undefined;

  /** Loads the save of a player who has entered. */
  @ExecSpace("ServerOnly")
  Enter(session: Session): void {
    this.Saves ??= new Saves();
    this.Saves.enter(session);
  }

  @ExecSpace("ServerOnly")
  OnUpdate(delta: number): void {
    this.Saves?.update(delta);
    boards.update(delta);
  }

  @ExecSpace("ServerOnly")
  OnEndPlay(): void {
    this.Saves?.stop();
  }

  @ExecSpace("ServerOnly")
  @EventSender("Service", "UserService")
  HandleUserLeave(event: UserLeaveEvent): void {
    this.Saves?.leave(event.UserId);
  }
}
