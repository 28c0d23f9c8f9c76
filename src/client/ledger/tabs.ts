import { PALETTE } from "../../content/palette";
import { fit } from "../adventure/labels";
import { CHOICES } from "../input/bindings";
import { addButton } from "../input/targets";
import { centredOffset, Rows } from "../kit/controls";
import type { Ui } from "../kit/ui";

type TabsUi = Ui["Ledger"]["Book"]["Tabs"];

const GAP = 8;

/** A row of buttons on the number keys, of which one is lit. */
export class Tabs {
  private readonly rows: Rows<TabsUi["Tab"]>;
  private readonly pitch: number;

  constructor(root: TabsUi, onPick: (place: number) => void) {
    this.pitch = root.Tab.entity.UITransformComponent.RectSize.x + GAP;
    this.rows = new Rows(root.Tab, (tab, place) => addButton(tab, CHOICES.at(place), () => onPick(place)));
  }

  draw(names: readonly string[], lit: number): void {
    this.rows.draw(names, (tab, name, place) => {
      const isLit = place === lit;
      tab.move(centredOffset(place, names.length, this.pitch), 0).tint(isLit ? PALETTE.gold : PALETTE.line);
      tab.Face.tint(isLit ? PALETTE.raised : PALETTE.panel);
      fit(tab.Label, name, 26).textColor(isLit ? PALETTE.gold : PALETTE.bone);
    });
  }
}
