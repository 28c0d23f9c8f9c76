import { GROUNDS } from "../../content/arena/grounds";
import { ART } from "../../content/art";
import { DEEDS } from "../../content/ledger/deeds";
import type { Opening } from "../../content/ledger/deeds";
import { FEAT_ICONS } from "../../content/ledger/looks";
import { LINEAGES } from "../../content/lineages";
import { PALETTE } from "../../content/palette";
import { LEDGER_TEXT } from "../../content/text/ledger";
import { TITLE_TEXT } from "../../content/text/title";
import { DEEDS_IN_ORDER, featOf } from "../../profile/ledger/deeds";
import type { Ledger } from "../../profile/ledger/ledger";
import { entry } from "../cards/glossary";
import { goodLines } from "../goods/good-words";
import { colored } from "../kit/colors";
import { tr } from "../kit/preferences";
import { ruleText } from "../start/rule-text";
import type { Chapter, Line } from "./chapter";
import { opensText, progressText, taskText } from "./deed-words";

function rulesOf({ lineage, ground, good }: Opening): string[] {
  const rules: string[] = [];
  if (lineage !== undefined) {
    const { adventure, survival } = LINEAGES[lineage];
    rules.push(entry(tr(TITLE_TEXT.adventure), ruleText(adventure)));
    rules.push(entry(tr(TITLE_TEXT.survival), ruleText(survival)));
  }
  if (ground !== undefined) {
    const { landmark } = GROUNDS[ground];
    rules.push(ruleText(GROUNDS[ground]), entry(tr(landmark.name), ruleText(landmark)));
  }
  return good === undefined ? rules : [...rules, ...goodLines(good, "run")];
}

function lineOf(ledger: Readonly<Ledger>, id: string): Line {
  const { name, feat, opens } = DEEDS[id];
  const isDone = ledger.deeds.includes(id);
  const note = isDone ? tr(LEDGER_TEXT.done) : progressText({ id, progress: featOf(ledger, feat) });
  const prize = (): string[] =>
    opens === undefined ? [] : ["", colored(opensText(id), PALETTE.soul), ...rulesOf(opens)];
  return {
    art: ART[FEAT_ICONS[feat]],
    name: tr(name),
    color: isDone ? PALETTE.gold : undefined,
    note,
    mark: isDone ? "check" : opens === undefined ? undefined : "lock",
    isDimmed: !isDone,
    detail: () => ({ kind: note, words: [taskText(id), ...prize()] }),
  };
}

export const DEED_CHAPTER: Chapter = {
  name: LEDGER_TEXT.deeds,
  read: (ledger) => ({
    caption: tr(LEDGER_TEXT.deedsCaption, {
      count: DEEDS_IN_ORDER.filter((id) => ledger.deeds.includes(id)).length,
      total: DEEDS_IN_ORDER.length,
    }),
    lines: DEEDS_IN_ORDER.map((id) => lineOf(ledger, id)),
  }),
};
