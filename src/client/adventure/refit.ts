import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { RECKONING_TEXT } from "../../content/text/adventure";
import { withThousands } from "../../core/text";
import type { RefitView } from "../../run/view";
import { colored } from "../kit/colors";
import { tr } from "../kit/preferences";
import { commandAction } from "./actions";
import type { InfoPanel, PageHost } from "./page";

export function refitPanel(host: PageHost, { power, newPower, goldLeft }: RefitView): InfoPanel {
  const name = tr(RECKONING_TEXT.refit);
  const figures = tr(RECKONING_TEXT.refitFigures, { power, newPower, gold: withThousands(goldLeft) });
  return {
    icon: ART.armor,
    name,
    color: PALETTE.soul,
    lines: [tr(RECKONING_TEXT.refitAbout), colored(figures, PALETTE.gold)],
    actions: [commandAction(host, name, { kind: "refit" })],
  };
}
