import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { MENU_TEXT } from "../../content/text/adventure";
import { TITLE_TEXT } from "../../content/text/title";
import type { RunMode } from "../../run/state";
import { tr } from "../kit/preferences";
import { commandAction } from "./actions";
import type { Action, Desk, Spread } from "./desk";

function resumeAction(desk: Desk): Action {
  return { label: tr(MENU_TEXT.resume), tone: "primary", run: () => desk.dismiss() };
}

/** "Keep playing" takes the place of the menu's "Give up", so clicking twice on one spot gives up nothing. */
function giveUpDialog(desk: Desk, mode: RunMode): Spread {
  const giveUp: Action = {
    ...commandAction(desk, tr(MENU_TEXT.giveUp), { kind: "abandon" }),
    tone: "danger",
  };
  const lines = [tr(MENU_TEXT.giveUpWarning)];
  if (mode === "hardcore") lines.push(tr(MENU_TEXT.giveUpCoins));
  const name = tr(MENU_TEXT.giveUpTitle);
  return {
    sheets: [
      { icon: ART.tombstone, name, color: PALETTE.blood, lines, actions: [giveUp, resumeAction(desk)] },
    ],
  };
}

export function menuDialog(desk: Desk, mode: RunMode): Spread {
  const actions: Action[] = [
    resumeAction(desk),
    { label: tr(MENU_TEXT.toTitle), run: () => desk.leaveFor("title") },
    { label: tr(MENU_TEXT.giveUp), tone: "danger", run: () => desk.ask(giveUpDialog(desk, mode)) },
  ];
  const lines = [tr(MENU_TEXT.waits)];
  return {
    sheets: [{ icon: ART.necromancer, name: tr(TITLE_TEXT[mode]), color: PALETTE.violet, lines, actions }],
  };
}
