import type { CardKey } from "../../cards/types";
import { backAction } from "./actions";
import { describeCard } from "./describe";
import type { PageHost } from "./page";

/** Only to read: picking a card shows it in full. */
export function browseCards(host: PageHost, title: string, cards: readonly CardKey[]): void {
  host.browse(title, cards, (card) =>
    host.ask({ panels: [{ ...describeCard(card), actions: [backAction(host)] }] }),
  );
}
