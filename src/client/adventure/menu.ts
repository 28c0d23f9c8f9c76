import { ART } from "../../content/art";
import { LINEAGES } from "../../content/lineages";
import { PALETTE } from "../../content/palette";
import { MENU_TEXT } from "../../content/text/adventure";
import { SETTINGS_TEXT } from "../../content/text/settings";
import { START_TEXT } from "../../content/text/start";
import { TITLE_TEXT } from "../../content/text/title";
import type { RunMode } from "../../run/state";
import { tollsUpTo } from "../../run/tolls";
import type { RunView } from "../../run/view";
import { tr } from "../kit/preferences";
import { showSettings } from "../route";
import { ruleText } from "../start/rule-text";
import { commandAction } from "./actions";
import type { Action, InfoPanel, PageHost, PanelSet } from "./page";
import { consortText } from "./standing";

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

/** The rules that this run is played under, beyond the usual ones. */
function termsPanels(view: RunView): InfoPanel[] {
  const { icon, name, adventure } = LINEAGES[view.lineage];
  const lines = [ruleText(adventure), consortText(view) ?? ""];
  const panels: InfoPanel[] = [{ icon: ART[icon], name: tr(name), color: PALETTE.gold, lines, actions: [] }];
  if (view.toll === 0) return panels;
  const rules = tollsUpTo(view.toll).map((toll) => ruleText(toll.adventure));
  const toll = tr(START_TEXT.toll, { level: view.toll });
  return [...panels, { icon: ART.necroCoin, name: toll, color: PALETTE.blood, lines: rules, actions: [] }];
}

export function menuDialog(host: PageHost, view: RunView): PanelSet {
  const { mode, phase } = view;
  const actions: Action[] = [
    resumeAction(host),
    { label: tr(MENU_TEXT.toTitle), run: () => host.leaveFor("title") },
    { label: tr(MENU_TEXT.giveUp), tone: "danger", run: () => host.ask(giveUpDialog(host, mode)) },
  ];
  const lines = [tr(MENU_TEXT.waits)];
  return {
    panels: [
      { icon: ART.necromancer, name: tr(TITLE_TEXT[mode]), color: PALETTE.violet, lines, actions },
      ...(phase === "weapon" ? [] : termsPanels(view)),
    ],
    footer: [{ label: tr(SETTINGS_TEXT.heading), key: "settings", run: () => showSettings(true) }],
  };
}
