import { WEAPON_ICONS } from "../../content/arena/looks";
import { WEAPONS } from "../../content/arena/weapons";
import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { STOP_TEXT } from "../../content/text/adventure";

import { idsOf } from "../../core/records";
import { colored } from "../kit/colors";
import { tr } from "../kit/preferences";
import { commandAction } from "./actions";
import type { PageHost, PanelSet } from "./page";

export function weaponPanels(host: PageHost): PanelSet {
  const panels = idsOf(WEAPONS).map((weapon) => {
    const { name, text, damage, range, every } = WEAPONS[weapon];
    return {
      icon: ART[WEAPON_ICONS[weapon] ?? "sword"],
      name: tr(name),
      color: PALETTE.violet,
      lines: [tr(text), colored(tr(STOP_TEXT.weaponFigures, { damage, range, every }), PALETTE.gold)],
      actions: [commandAction(host, tr(STOP_TEXT.choose), { kind: "chooseWeapon", weapon })],
    };
  });
  return {
    heading: tr(STOP_TEXT.weaponHeading),
    caption: tr(STOP_TEXT.weaponCaption),
    panels: panels.reverse(),
  };
}
