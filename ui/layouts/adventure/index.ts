import { sprite } from "../../../lib/workspace/ui/layout";
import type { UiGroup } from "../../../lib/workspace/ui/layout";
import { ART } from "../../../src/content/art";
import { PALETTE } from "../../../src/content/palette";
import { SHEET } from "../../../src/content/run/layout";
import { cardBrowser } from "../card-face";
import { goodsStrip } from "../goods";
import { modal, screen, WHOLE_SCREEN } from "../kit";
import { startPicker } from "../start-picker";
import { DEATH, RECEIPT, RESULT } from "./endings";
import { EVENT } from "./event";
import { MAP } from "./map";
import { page, panelSet } from "./parts";
import { TOP_BAR } from "./top-bar";
import { GEAR, SHOP } from "./wares";

const COVER = { ruid: ART.square.ruid, ...WHOLE_SCREEN, draw: "simple" } as const;

export const ADVENTURE: UiGroup = screen("GravehandAdventure", [
  sprite("Shade", { ...COVER, color: `${PALETTE.night}99` }),
  page("Choice", [...panelSet(), startPicker("Start", { at: [-526, SHEET.y], enabled: false })]),
  EVENT,
  MAP,
  SHOP,
  GEAR,
  DEATH,
  RECEIPT,
  RESULT,
  TOP_BAR,
  goodsStrip({ at: [-924, 300] }, true),
  cardBrowser("Browser"),
  modal("Dialog", panelSet()),
  // Keeps the buttons from lighting up under the mouse while the server has not answered.
  sprite("Shield", { ...COVER, color: "#00000000", raycast: true, enabled: false }),
]);
