import { encode } from "../core/codec";
import { acknowledgeLetter, newSender, nextLetter, post } from "../protocol/letters";
import type { Letter, LetterSender } from "../protocol/letters";
import type { Answer } from "../protocol/requests";
import type { Topic, Topics } from "../protocol/topics";

/** The latest view of each topic, on its way to one player. */
export class Outbox {
  constructor(private readonly senders: Record<string, LetterSender | undefined>) {}

  post<Name extends Topic>(topic: Name, view: Topics[Name] | undefined): void {
    this.senders[topic] ??= newSender();
    post(this.senders[topic]!, view === undefined ? "" : encode(view));
  }

  /** Once a frame, which makes one call of all the changes to a topic in it. */
  send(delta: number, transmit: (topic: string, letter: Letter) => void): void {
    for (const [topic, sender] of pairs(this.senders)) {
      const letter = nextLetter(sender, delta);
      if (letter !== undefined) transmit(topic, letter);
    }
  }

  acknowledge(topic: string, revision: unknown): void {
    const sender = this.senders[topic];
    if (sender !== undefined) acknowledgeLetter(sender, revision);
  }

  unacknowledged(): Answer["revisions"] {
    const revisions: Record<string, number> = {};
    for (const [topic, { revision, acknowledged }] of pairs(this.senders)) {
      if (revision !== acknowledged.revision) revisions[topic] = revision;
    }
    return revisions;
  }
}
