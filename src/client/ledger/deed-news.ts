// Tells of each deed as it is done, and on every result screen of the nearest one that is not.
import { DEEDS } from "../../content/ledger/deeds";
import { PALETTE } from "../../content/palette";
import { LEDGER_TEXT } from "../../content/text/ledger";
import { isIdIn } from "../../core/records";
import { fit } from "../adventure/labels";
import { colored } from "../kit/colors";
import { showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import type { Widget } from "../kit/widget";
import { latest, subscribe } from "../link/inbox";
import { route } from "../route";
import { doneText, nextDeedText } from "./deed-words";

const NOTICE_SECONDS = 4;
/** The profile may come a little before the end of the run that changed it, so the banner waits this long. */
const SETTLE_SECONDS = 0.5;

/** How many deeds were done when the last profile came, and when the run began. */
let known: number | undefined;
let beforeRun = 0;
let owed: { first: number; secondsLeft: number } | undefined;

function deedsFrom(first: number): string[] {
  return (latest("profile")?.deeds ?? []).slice(first).filter((id) => isIdIn(DEEDS, id));
}

/** A result screen tells of them itself, and a banner would cover its heading. */
function isAtResult(): boolean {
  return route() === "arena" ? latest("arena")?.outcome !== undefined : latest("run")?.phase === "over";
}

export function followDeeds(): void {
  subscribe("profile", (profile) => {
    if (profile === undefined) return;
    const count = profile.deeds.length;
    if (known === undefined) beforeRun = count;
    else if (count > known) owed ??= { first: known, secondsLeft: SETTLE_SECONDS };
    known = count;
  });
  subscribe("run", (run) => {
    if (run?.phase === "weapon") beforeRun = known ?? 0;
  });
  subscribe("arena", (report) => {
    if (report?.setup?.mode === "survival" && report.outcome === undefined) beforeRun = known ?? 0;
  });
}

export function updateDeedNews(delta: number): void {
  if (owed === undefined) return;
  owed.secondsLeft -= delta;
  if (owed.secondsLeft > 0) return;
  const done = deedsFrom(owed.first);
  owed = undefined;
  if (done.length > 0 && route() !== undefined && !isAtResult())
    showNotice(doneText(done), NOTICE_SECONDS, route() === "arena");
}

/** A result screen's two lines: what this run has done, and what is nearest. */
export class DeedLines {
  constructor(private readonly label: Widget) {
    subscribe("profile", () => label.isVisible() && this.draw());
  }

  draw(): void {
    const done = deedsFrom(beforeRun);
    const nearest = latest("profile")?.nearestDeed;
    const lines = [
      ...(done.length === 0 ? [] : [colored(doneText(done), PALETTE.gold)]),
      nearest === undefined ? tr(LEDGER_TEXT.allDone) : nextDeedText(nearest),
    ];
    fit(this.label, lines.join("\n"), 26);
  }
}
