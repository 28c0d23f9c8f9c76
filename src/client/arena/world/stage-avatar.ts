import type { Pose } from "../../../content/art-library/types";
import { MODELS } from "../../../content/models";
import { PALETTE } from "../../../content/palette";
import { Avatar, tryAvatar } from "../../kit/avatar";
import { colorOf } from "../../kit/colors";
import { spawnOnStage } from "../../kit/stage";
import { ORDER } from "./view";
import type { View } from "./view";

/** An avatar is about 0.7 units tall, and hangs by its feet. */
const SCALE = 2.2;
const FEET = 0.4;

/** The player's avatar in the hero's place in the arena. */
export class StageAvatar {
  private avatar?: Avatar;
  private isShown = false;
  private facing = 0;
  private tint = PALETTE.white;
  private alpha = 1;

  /** False if the necromancer is to be drawn instead. */
  draw(view: View, facing: number, pose: Pose | undefined, tint: string, alpha: number): boolean {
    const hasBody = tryAvatar(() => {
      const avatar = this.avatar !== undefined && isvalid(this.avatar.entity) ? this.avatar : this.spawn();
      const { entity } = avatar;
      if (!this.isShown) entity.Enable = true;
      this.isShown = true;
      entity.TransformComponent.Position = new Vector3(view.x, view.y - FEET, 0);
      if (facing !== this.facing) entity.TransformComponent.Scale = new Vector3(-facing * SCALE, SCALE, 1);
      this.facing = facing;
      if (!avatar.act(pose)) return false;
      this.paint(entity, tint, alpha);
      return true;
    });
    if (hasBody === undefined) this.hide();
    return hasBody === true;
  }

  hide(): void {
    if (this.isShown && isvalid(this.avatar?.entity)) this.avatar.entity.Enable = false;
    this.isShown = false;
  }

  private paint(entity: Entity, tint: string, alpha: number): void {
    if (tint === this.tint && alpha === this.alpha) return;
    const { r, g, b, a } = colorOf(tint, alpha);
    entity.AvatarRendererComponent.SetColor(r, g, b, a);
    this.tint = tint;
    this.alpha = alpha;
  }

  private spawn(): Avatar {
    this.avatar = new Avatar(spawnOnStage(MODELS.avatar));
    this.avatar.entity.AvatarRendererComponent.OrderInLayer = ORDER.hero;
    this.facing = 0;
    return this.avatar;
  }
}
