// What the Ledger's book is made of. A chapter only describes; book-screen.ts draws.
import type { CardKey } from "../../cards/types";
import { ART } from "../../content/art";
import type { Art, ArtId } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { LEDGER_TEXT } from "../../content/text/ledger";
import type { Text } from "../../core/text";
import type { Ledger } from "../../profile/ledger/ledger";
import { tr } from "../kit/preferences";

/** What the panel beside the list says of the chosen line. */
export interface Detail {
  kind?: string;
  words: string[];
  /** Their faces take the place of the picture and the name. */
  cards?: CardKey[];
  action?: { label: string; isAvailable?: boolean; run: () => void };
}

export interface Line {
  art: Art;
  tint?: string;
  badge?: ArtId;
  name: string;
  color?: string;
  note: string;
  mark?: ArtId;
  isDimmed?: boolean;
  detail: () => Detail;
}

export interface Chapter {
  name: Text;
  read: (ledger: Readonly<Ledger>) => { caption: string; lines: Line[] };
}

/** The known lines by name, and then one that gives nothing away for each of the rest. */
export function knownFirst(known: Line[], total: number, wordsForRest: Text): Line[] {
  const unknown: Line = {
    art: ART.question,
    name: tr(LEDGER_TEXT.unknown),
    color: PALETTE.muted,
    note: "",
    isDimmed: true,
    detail: () => ({ words: [tr(wordsForRest)] }),
  };
  known.sort((a, b) => (a.name < b.name ? -1 : a.name > b.name ? 1 : 0));
  return [...known, ...new Array<Line>(total - known.length).fill(unknown)];
}
