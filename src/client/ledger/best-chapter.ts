import { ART } from "../../content/art";
import { FEAT_ICONS, SHOWN_BESTS } from "../../content/ledger/looks";
import { DEEDS } from "../../content/ledger/deeds";
import type { Feat } from "../../content/ledger/deeds";
import { LINEAGES } from "../../content/lineages";
import { FEAT_TEXT, LEDGER_TEXT } from "../../content/text/ledger";
import { START_TEXT } from "../../content/text/start";
import { TITLE_TEXT } from "../../content/text/title";
import { idsOf } from "../../core/records";
import { withThousands } from "../../core/text";
import { DEEDS_IN_ORDER, featOf } from "../../profile/ledger/deeds";
import type { Ladder, Ledger } from "../../profile/ledger/ledger";
import { entry } from "../cards/glossary";
import { tr } from "../kit/preferences";
import type { Chapter, Line } from "./chapter";
import { nextDeedText } from "./deed-words";

const LADDERS: Ladder[] = ["adventure", "survival"];

function featLine(ledger: Readonly<Ledger>, feat: Feat): Line {
  const progress = featOf(ledger, feat);
  const id = DEEDS_IN_ORDER.find((deed) => DEEDS[deed].feat === feat && !ledger.deeds.includes(deed));
  return {
    art: ART[FEAT_ICONS[feat]],
    name: tr(FEAT_TEXT[feat].name),
    note: withThousands(progress),
    isDimmed: progress === 0,
    detail: () => ({
      kind: withThousands(progress),
      words: id === undefined ? [] : [nextDeedText({ id, progress })],
    }),
  };
}

function winText(toll: number): string {
  if (toll < 0) return tr(LEDGER_TEXT.noWin);
  return toll === 0
    ? tr(LEDGER_TEXT.won)
    : `${tr(LEDGER_TEXT.won)} · ${tr(START_TEXT.toll, { level: toll })}`;
}

function lineageLine({ wins }: Readonly<Ledger>, id: string): Line {
  const tolls = LADDERS.map((ladder) => wins[ladder][id] ?? -1);
  const best = Math.max(...tolls);
  return {
    art: ART[LINEAGES[id].icon],
    name: tr(LINEAGES[id].name),
    note: winText(best),
    isDimmed: best < 0,
    detail: () => ({
      kind: tr(LEDGER_TEXT.highestToll),
      words: LADDERS.map((ladder, place) => entry(tr(TITLE_TEXT[ladder]), winText(tolls[place]))),
    }),
  };
}

export const BEST_CHAPTER: Chapter = {
  name: LEDGER_TEXT.bests,
  read: (ledger) => ({
    caption: tr(LEDGER_TEXT.bestsCaption),
    lines: [
      ...SHOWN_BESTS.map((feat) => featLine(ledger, feat)),
      ...idsOf(LINEAGES)
        .sort((a, b) => LINEAGES[a].order - LINEAGES[b].order)
        .map((id) => lineageLine(ledger, id)),
    ],
  }),
};
