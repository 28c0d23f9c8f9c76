import { GROUNDS } from "../../content/arena/grounds";
import { GOODS } from "../../content/goods/index";
import { DEEDS } from "../../content/ledger/deeds";
import type { Opening } from "../../content/ledger/deeds";
import { LINEAGES } from "../../content/lineages";
import { FEAT_TEXT, LEDGER_TEXT } from "../../content/text/ledger";
import { RUN_REFUSALS } from "../../content/text/run";
import type { DeedProgress } from "../../core/profile-view";
import { withThousands } from "../../core/text";
import { deedsOpening } from "../../profile/ledger/deeds";
import { tr } from "../kit/preferences";

export function taskText(id: string): string {
  const { feat, goal } = DEEDS[id];
  return tr(FEAT_TEXT[feat].task, { goal: withThousands(goal) });
}

export function progressText({ id, progress }: DeedProgress): string {
  return `${withThousands(progress)}/${withThousands(DEEDS[id].goal)}`;
}

export function nextDeedText(deed: DeedProgress): string {
  const { id } = deed;
  return tr(LEDGER_TEXT.nextDeed, {
    name: tr(DEEDS[id].name),
    task: taskText(id),
    progress: progressText(deed),
  });
}

/** Empty for a deed that opens nothing. */
export function opensText(id: string): string {
  const { lineage, ground, good } = DEEDS[id].opens ?? {};
  const names: string[] = [];
  if (lineage !== undefined) names.push(tr(LINEAGES[lineage].name));
  if (ground !== undefined) names.push(tr(GROUNDS[ground].name));
  if (good !== undefined) names.push(tr(GOODS[good].name));
  return names.length === 0 ? "" : tr(LEDGER_TEXT.opens, { names: names.join(", ") });
}

export function doneText(ids: readonly string[]): string {
  const names = ids.map((id) => {
    const opens = opensText(id);
    return opens === "" ? tr(DEEDS[id].name) : `${tr(DEEDS[id].name)} (${opens})`;
  });
  return tr(LEDGER_TEXT.deedDone, { names: names.join(", ") });
}

/** What a player must do to open it. */
export function lockText(kind: keyof Opening, id: string): string {
  const deed = deedsOpening(kind, id).at(0);
  if (deed === undefined) return tr(RUN_REFUSALS.locked);
  return tr(LEDGER_TEXT.openedBy, { name: tr(DEEDS[deed].name), task: taskText(deed) });
}
