import { decode } from "../core/codec";
import { acknowledgeLetter, newReceiver, newSender, nextLetter, openLetter, post } from "../core/letters";
import type { LetterReceiver, LetterSender } from "../core/letters";
import type { Rate } from "../core/token-bucket";
import { deliver } from "../client/kit/inbox";
import { isLocalPlayers } from "./local-player";
import { sessionOf } from "../server/session";

const MAX_PAYLOAD_BYTES = 100000;
const ACKNOWLEDGE_RATE: Rate = { burst: 120, perSecond: 40 };

/** Carries the server's views to their owner, by topic. The latest of each always arrives. */
export class GravehandLink extends Component {
  @HideFromInspector Session: unknown = undefined;
  @HideFromInspector Outbox: Record<string, LetterSender> = {};
  @HideFromInspector Inbox: Record<string, LetterReceiver> = {};

  @ExecSpace("ServerOnly")
  Publish(topic: string, payload: string): void {
    this.Outbox[topic] ??= newSender();
    post(this.Outbox[topic], payload);
  }

  /** Sending from here rather than from Publish makes one call of all the changes in a frame. */
  @ExecSpace("ServerOnly")
  OnUpdate(delta: number): void {
    for (const [topic, sender] of pairs(this.Outbox)) {
      const letter = nextLetter(sender, delta);
      if (letter !== undefined)
        this.Receive(topic, letter.revision, letter.base, letter.patch, sessionOf(this).userId);
    }
  }

  @ExecSpace("Client")
  Receive(topic: string, revision: integer, base: integer, patch: string, _to?: TargetUser): void {
    if (!isLocalPlayers(this)) return;
    this.Inbox[topic] ??= newReceiver();
    const receiver = this.Inbox[topic];
    const payload = openLetter(receiver, { revision, base, patch });
    this.Acknowledge(topic, receiver.revision);
    if (payload !== undefined) deliver(topic, decode(payload, MAX_PAYLOAD_BYTES));
  }

  @ExecSpace("Server")
  Acknowledge(topic: string, revision: integer): void {
    if (!sessionOf(this).admits(senderUserId, "Acknowledge", ACKNOWLEDGE_RATE)) return;
    const sender: LetterSender | undefined = this.Outbox[topic];
    if (sender !== undefined) acknowledgeLetter(sender, revision);
  }
}
