import { Container, Graphics, NineSliceSprite, Sprite, TilingSprite } from "pixi.js";
import type { DrawMode, SceneNode } from "../../../emulator/runtime/scene/format";
import { alphaOf, rgbOf } from "./color";
import { fillShape } from "./fill-shape";
import { type Artwork, UNKNOWN } from "./gallery";
import { type Box, spriteBox } from "./sprite-box";

type Body = Sprite | NineSliceSprite | TilingSprite;

function createBody(draw: DrawMode, { name, texture, border }: Artwork): Body {
  if (border > 0 && (draw === "sliced" || name === UNKNOWN)) {
    return new NineSliceSprite({
      texture,
      leftWidth: border,
      rightWidth: border,
      topHeight: border,
      bottomHeight: border,
    });
  }
  return draw === "tiled" ? new TilingSprite({ texture }) : new Sprite(texture);
}

export class SpriteView extends Container {
  private body?: Body;
  private fillMask?: Graphics;
  private artwork?: Artwork;
  private draw: DrawMode = "none";

  show(node: SceneNode, artwork: Artwork): void {
    if (!this.body || artwork !== this.artwork || node.draw !== this.draw) {
      this.body?.destroy();
      this.body = this.addChild(createBody(node.draw, artwork));
      this.artwork = artwork;
      this.draw = node.draw;
    }
    const box = spriteBox(node, artwork);
    this.body.position.set(box.x, box.y);
    this.body.setSize(Math.max(box.width, 0), Math.max(box.height, 0));
    this.body.tint = rgbOf(node.color);
    this.alpha = alphaOf(node.color);
    this.flip(node, box);
    this.clip(node, this.body, box);
  }

  /** A world sprite turns over about its pivot, a UI sprite within its rectangle. */
  private flip({ space, flipX, flipY }: SceneNode, box: Box): void {
    this.scale.set(flipX ? -1 : 1, flipY ? -1 : 1);
    if (space === "world") return;
    this.position.set(flipX ? 2 * box.x + box.width : 0, flipY ? 2 * box.y + box.height : 0);
  }

  private clip(node: SceneNode, body: Body, box: Box): void {
    const partial = node.draw === "filled" && node.fillAmount < 1;
    this.visible = !partial || node.fillAmount > 0;
    if (partial) {
      const corners = fillShape(node).flatMap(([x, y]) => [
        box.x + x * box.width,
        box.y + (1 - y) * box.height,
      ]);
      this.fillMask ??= this.addChild(new Graphics());
      body.mask = this.fillMask.clear().poly(corners).fill();
    } else if (this.fillMask) {
      body.mask = null;
      this.fillMask.destroy();
      this.fillMask = undefined;
    }
  }
}
