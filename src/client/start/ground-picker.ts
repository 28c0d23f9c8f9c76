import { GROUND_RULES, GROUNDS } from "../../content/arena/grounds";
import { ART } from "../../content/art";
import { PALETTE } from "../../content/palette";
import { TONIGHT_TEXT } from "../../content/text/ledger";
import { idsOf } from "../../core/records";
import { fit } from "../adventure/labels";
import { addButton, setKey } from "../input/targets";
import { centredOffset, Rows } from "../kit/controls";
import { showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import type { Ui } from "../kit/ui";
import { lockText } from "../ledger/deed-words";
import { subscribe } from "../link/inbox";
import { ruleText } from "./rule-text";
import { openStarts } from "./wish";

type PickerUi = Ui["ArenaMenus"]["Weapons"]["Grounds"];

const ROW = { pitch: 344, mostAtFullSize: 3 };
const IN_ORDER = idsOf(GROUNDS).sort((a, b) => GROUNDS[a].order - GROUNDS[b].order);

function openGrounds(): readonly string[] {
  return openStarts("survival").grounds ?? [GROUND_RULES.usual];
}

/** The ground of a new Survival run. It keeps its choice from run to run. */
export class GroundPicker {
  ground = GROUND_RULES.usual;
  private readonly tiles: Rows<PickerUi["Ground"]>;

  constructor(root: PickerUi) {
    this.tiles = new Rows(root.Ground, (tile, index) =>
      addButton(tile, undefined, () => this.pick(IN_ORDER[index])),
    );
    subscribe("profile", () => root.isVisible() && this.draw());
  }

  draw(): void {
    const open = IN_ORDER.filter((id) => openGrounds().includes(id));
    if (!open.includes(this.ground))
      this.ground = open.includes(GROUND_RULES.usual) ? GROUND_RULES.usual : open[0];
    const scale = Math.min(1, ROW.mostAtFullSize / IN_ORDER.length);
    const following = open[(open.indexOf(this.ground) + 1) % open.length];
    this.tiles.draw(IN_ORDER, (tile, id, index) => {
      const ground = GROUNDS[id];
      const isPicked = id === this.ground;
      tile.move(centredOffset(index, IN_ORDER.length, ROW.pitch * scale), 0).scale(scale);
      tile.tint(isPicked ? PALETTE.gold : PALETTE.line).Face.tint(isPicked ? PALETTE.raised : PALETTE.night);
      tile.Mark.show(isPicked || !open.includes(id)).image(isPicked ? ART.check : ART.lock);
      fit(tile.Name, tr(ground.name), 26).textColor(isPicked ? PALETTE.gold : PALETTE.bone);
      fit(tile.Rule, `${ruleText(ground)}\n${tr(ground.landmark.name)}: ${ruleText(ground.landmark)}`, 21);
      setKey(tile, id === following && !isPicked ? "ground" : undefined);
    });
  }

  private pick(id: string): void {
    if (openGrounds().includes(id)) this.ground = id;
    else
      showNotice(
        openStarts("survival").isDaily === true ? tr(TONIGHT_TEXT.noChoice) : lockText("ground", id),
      );
    this.draw();
  }
}
