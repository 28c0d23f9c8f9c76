import { WEAPON_ICONS } from "../../content/arena/looks";
import { WEAPONS } from "../../content/arena/weapons";
import { ART } from "../../content/art";
import { STARTING_DECK } from "../../content/cards/index";
import { PALETTE } from "../../content/palette";
import { STOP_TEXT } from "../../content/text/adventure";
import { START_TEXT } from "../../content/text/start";
import { idsOf } from "../../core/records";
import { deckOfLineage, lineageOf } from "../../run/lineages";
import { colored } from "../kit/colors";
import { tr } from "../kit/preferences";
import type { StartPicker } from "../start/start-picker";
import { browseCards } from "./browse-cards";
import type { Action, PageHost, PanelSet } from "./page";

export function weaponPanels(host: PageHost, picker: StartPicker): PanelSet {
  const panels = idsOf(WEAPONS).map((weapon) => {
    const { name, text, damage, range, every } = WEAPONS[weapon];
    const setOut: Action = {
      label: tr(STOP_TEXT.choose),
      tone: "primary",
      run: () => host.send({ kind: "chooseWeapon", weapon, ...picker.choice() }),
    };
    return {
      icon: ART[WEAPON_ICONS[weapon] ?? "sword"],
      name: tr(name),
      color: PALETTE.violet,
      lines: [tr(text), colored(tr(STOP_TEXT.weaponFigures, { damage, range, every }), PALETTE.gold)],
      actions: [setOut],
    };
  });
  const showDeck = (): void =>
    browseCards(host, tr(START_TEXT.deck), deckOfLineage(STARTING_DECK, lineageOf(picker.choice())));
  return {
    heading: tr(STOP_TEXT.weaponHeading),
    caption: tr(STOP_TEXT.weaponCaption),
    panels: panels.reverse(),
    footer: [{ label: tr(START_TEXT.deck), run: showDeck }],
  };
}
