import { PALETTE } from "../../content/palette";
import { Avatar, tryAvatar } from "../kit/avatar";
import { colorOf } from "../kit/colors";
import type { Point } from "../kit/stage";
import type { Widget } from "../kit/widget";
import type { Puppet } from "./puppet";

/** The player's avatar in the hero's place on the card table. */
export class TableAvatar {
  private avatar?: Avatar;
  private tint = PALETTE.white;

  constructor(private readonly widget: Widget) {}

  /** False if the necromancer is to be drawn instead. */
  draw(puppet: Puppet, feet: Point): boolean {
    const { widget } = this;
    const hasBody = tryAvatar(() => {
      puppet.place(widget.show(true), 1, feet, true);
      this.avatar ??= new Avatar(widget.entity);
      const tint = puppet.tint(PALETTE.white);
      if (tint !== this.tint) widget.entity.AvatarGUIRendererComponent.Color = colorOf(tint, 1);
      this.tint = tint;
      widget.opacity(puppet.alpha());
      return this.avatar.act(puppet.pose());
    });
    if (hasBody === undefined) widget.show(false);
    return hasBody === true;
  }
}
