import { sendCommand } from "../client/adventure/send-command";
import { latest } from "../client/link/inbox";
import { isLocalPlayers } from "../client/local-player";
import type { Command } from "../run/commands";
import { summaryOf } from "../run/summary";
import type { RunSummary } from "../run/summary";
import type { RunView } from "../run/view";
import { playerOf } from "../server/player";
import { commandRun, runViewOf } from "../server/run-driver";
import { sessionOf } from "../server/session";

/** One player's Adventure: hero, deck, map, gear, death and revival. The server decides. */
export class SlayRunState extends Component {
  /** Starts "adventure", "hardcore" or "survival". It never replaces a run in progress. */
  @ExecSpace("Server")
  StartRun(mode: string): void {
    const player = playerOf(this);
    if (player.session.admits(senderUserId, "StartRun")) player.start(mode);
  }

  /** Revives a dead hero, as the button does. For a living one it does nothing. */
  @ExecSpace("Server")
  Revive(): void {
    const session = sessionOf(this);
    if (session.admits(senderUserId, "Revive")) commandRun(session, { kind: "revive" });
  }

  /** The run's main figures, on the server or the player's own client. With no run, its field "active" is false. */
  GetSummary(): RunSummary {
    return summaryOf(this.IsServer() ? this.ServerView() : this.ClientView());
  }

  /** From the player's own client, asks the server for one of the run's commands. */
  @ExecSpace("ClientOnly")
  Send(command: Command): void {
    if (isLocalPlayers(this)) sendCommand(command);
  }

  @ExecSpace("ServerOnly")
  private ServerView(): RunView | undefined {
    return runViewOf(sessionOf(this));
  }

  @ExecSpace("ClientOnly")
  private ClientView(): RunView | undefined {
    return isLocalPlayers(this) ? latest("run") : undefined;
  }
}
