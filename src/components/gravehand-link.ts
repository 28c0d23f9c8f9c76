import { receiveLetter, revisionOf } from "../client/link/inbox";
import { connectRequests, receiveAnswer } from "../client/link/requests";
import { isLocalPlayers } from "../client/local-player";
import { ACKNOWLEDGE_RATE } from "../server/call-rates";
import { playerOf } from "../server/player";
import { answerRequest } from "../server/requests";
import { sessionOf } from "../server/session";
import type { GravehandSaves } from "./gravehand-saves";

declare const _GravehandSaves: GravehandSaves;

/** The line between one player and the server: requests go up, and views come down. Any call may be lost or late. */
export class GravehandLink extends Component {
  /** The server keeps the player's state in these three, so that it goes when the player does. */
  @HideFromInspector Player: unknown = undefined;
  @HideFromInspector Session: unknown = undefined;
  @HideFromInspector Outbox: Record<string, unknown> = {};

  OnBeginPlay(): void {
    if (this.IsServer()) this.Enter();
    else this.Connect();
  }

  @ExecSpace("ServerOnly")
  OnUpdate(delta: number): void {
    const { outbox, userId } = sessionOf(this);
    outbox.send(delta, (topic, { revision, base, patch }) =>
      this.Receive(topic, revision, base, patch, userId),
    );
  }

  /** Carries out a numbered request of the owner's. A repeat is only answered again. */
  @ExecSpace("Server")
  Request(serial: integer, kind: string, body: string): void {
    const player = playerOf(this);
    if (!player.session.admits(senderUserId, "Request")) return;
    const answer = answerRequest(player, serial, kind, body);
    if (answer !== undefined) this.Answer(player.lastRequest.serial, answer, player.session.userId);
  }

  /** The server's answer to the request of that number. */
  @ExecSpace("Client")
  Answer(serial: integer, answer: string, _to?: TargetUser): void {
    if (isLocalPlayers(this)) receiveAnswer(serial, answer);
  }

  /** A view of the topic, as a patch on its revision "base". */
  @ExecSpace("Client")
  Receive(topic: string, revision: integer, base: integer, patch: string, _to?: TargetUser): void {
    if (!isLocalPlayers(this)) return;
    receiveLetter(topic, { revision, base, patch });
    this.Acknowledge(topic, revisionOf(topic));
  }

  /** Tells the server which revision of the topic the owner has. */
  @ExecSpace("Server")
  Acknowledge(topic: string, revision: integer): void {
    const session = sessionOf(this);
    if (session.admits(senderUserId, "Acknowledge", ACKNOWLEDGE_RATE))
      session.outbox.acknowledge(topic, revision);
  }

  @ExecSpace("ServerOnly")
  private Enter(): void {
    playerOf(this).enter();
    _GravehandSaves.Enter(sessionOf(this));
  }

  @ExecSpace("ClientOnly")
  private Connect(): void {
    if (isLocalPlayers(this)) connectRequests((serial, kind, body) => this.Request(serial, kind, body));
  }
}
