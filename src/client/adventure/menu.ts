import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { MENU_TEXT } from "../../content/text/adventure";
import { TITLE_TEXT } from "../../content/text/title";
import type { RunMode } from "../../run/state";
import { tr } from "../kit/preferences";
import { commandAction } from "./actions";
import type { Action, PageHost, PanelSet } from "./page";

function resumeAction(host: PageHost): Action {
  return { label: tr(MENU_TEXT.resume), key: "back", tone: "primary", run: () => host.dismiss() };
}

/** "Keep playing" takes the place of the menu's "Give up", so clicking twice on one spot gives up nothing. */
function giveUpDialog(host: PageHost, mode: RunMode): PanelSet {
  const giveUp: Action = {
    ...commandAction(host, tr(MENU_TEXT.giveUp), { kind: "abandon" }),
    tone: "danger",
  };
  const lines = [tr(MENU_TEXT.giveUpWarning)];
  if (mode === "hardcore") lines.push(tr(MENU_TEXT.giveUpCoins));
  const name = tr(MENU_TEXT.giveUpTitle);
  return {
    panels: [
      { icon: ART.tombstone, name, color: PALETTE.blood, lines, actions: [giveUp, resumeAction(host)] },
    ],
  };
}

export function menuDialog(host: PageHost, mode: RunMode): PanelSet {
  const actions: Action[] = [
    resumeAction(host),
    { label: tr(MENU_TEXT.toTitle), run: () => host.leaveFor("title") },
    { label: tr(MENU_TEXT.giveUp), tone: "danger", run: () => host.ask(giveUpDialog(host, mode)) },
  ];
  const lines = [tr(MENU_TEXT.waits)];
  return {
    panels: [{ icon: ART.necromancer, name: tr(TITLE_TEXT[mode]), color: PALETTE.violet, lines, actions }],
  };
}
