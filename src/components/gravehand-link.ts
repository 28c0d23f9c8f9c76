import { decode } from "../core/codec";
import type { Rate } from "../core/token-bucket";
import { deliver } from "../screens/kit/inbox";
import { isLocalPlayers } from "./local-player";
import { sessionOf } from "./server/session";

interface Letter {
  revision: number;
  payload: string;
  /** Seconds until it is sent again; undefined once the client has it. */
  resendIn?: number;
}

const RESEND_SECONDS = 1;
const MAX_PAYLOAD_BYTES = 100000;
const ACKNOWLEDGE_RATE: Rate = { burst: 120, perSecond: 40 };

/** Carries the server's views to their owner. Calls may be dropped or reordered, so each is numbered and re-sent. */
export class GravehandLink extends Component {
  @HideFromInspector Session: unknown = undefined;
  @HideFromInspector Outbox: Record<string, Letter> = {};
  @HideFromInspector Received: Record<string, number> = {};

  @ExecSpace("ServerOnly")
  Publish(topic: string, payload: string): void {
    const last: Letter | undefined = this.Outbox[topic];
    this.Outbox[topic] = { revision: (last?.revision ?? 0) + 1, payload, resendIn: 0 };
  }

  /** Sending from here rather than from Publish makes one call of all the changes in a frame. */
  @ExecSpace("ServerOnly")
  OnUpdate(delta: number): void {
    for (const [topic, letter] of pairs(this.Outbox)) {
      if (letter.resendIn === undefined) continue;
      letter.resendIn -= delta;
      if (letter.resendIn > 0) continue;
      letter.resendIn = RESEND_SECONDS;
      this.Receive(topic, letter.revision, letter.payload, sessionOf(this).userId);
    }
  }

  @ExecSpace("Client")
  Receive(topic: string, revision: integer, payload: string, _to?: TargetUser): void {
    if (!isLocalPlayers(this)) return;
    this.Acknowledge(topic, revision);
    if (revision <= (this.Received[topic] ?? 0)) return;
    this.Received[topic] = revision;
    deliver(topic, decode(payload, MAX_PAYLOAD_BYTES));
  }

  @ExecSpace("Server")
  Acknowledge(topic: string, revision: integer): void {
    if (!sessionOf(this).admits(senderUserId, "Acknowledge", ACKNOWLEDGE_RATE)) return;
    const letter: Letter | undefined = this.Outbox[topic];
    if (letter !== undefined && letter.revision === revision) letter.resendIn = undefined;
  }
}
