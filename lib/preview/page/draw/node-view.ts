import { Bounds, Container, DEG_TO_RAD, Graphics, type Rectangle, Text } from "pixi.js";
import type { SceneNode } from "../../../emulator/runtime/scene/format";
import { alphaOf } from "./color";
import { type Gallery, UNKNOWN } from "./gallery";
import { LabelView } from "./label-view";
import { PolygonView } from "./polygon-view";
import { type Box, nodeBox, spriteBox } from "./sprite-box";
import { SpriteView } from "./sprite-view";

/** What a node draws itself lies under its children, whose sibling order starts at 0. */
const SPRITE_ORDER = -3;
const LABEL_ORDER = -2;
const TAG_ORDER = -1;
const TAG_STYLE = {
  fontFamily: "monospace",
  fontSize: 16,
  fill: "#ffe066",
  stroke: { color: "black", width: 4 },
};
const SHORT_RUID = 8;

/** One entity on the stage. Pixi's y points down, so y and angles change sign here. */
export class NodeView extends Container {
  private sprite?: SpriteView;
  private polygon?: PolygonView;
  private caption?: LabelView;
  private tag?: Text;
  private clipping?: Graphics;

  constructor(
    readonly node: SceneNode,
    private readonly gallery: Gallery,
  ) {
    super();
  }

  refresh(): void {
    const { node } = this;
    this.visible = node.shown;
    this.position.set(node.x, -node.y);
    this.rotation = -node.rotation * DEG_TO_RAD;
    this.scale.set(node.scaleX, node.scaleY);
    this.alpha = node.alpha;
    if (!node.shown) return;
    this.refreshSprite();
    if (node.text !== "") this.caption ??= this.addPart(new LabelView(), LABEL_ORDER);
    this.caption?.show(node);
    this.refreshClipping();
  }

  /** Its bounding box on the screen. */
  screenArea(): Rectangle {
    const { x, y, width, height } = this.box();
    const bounds = new Bounds();
    bounds.addFrame(x, y, x + width, y + height, this.getGlobalTransform());
    return bounds.rectangle;
  }

  /** The area that the entity takes up, in its own coordinates. */
  private box(): Box {
    const { node } = this;
    const isWorldSprite = node.space === "world" && node.draw !== "none";
    return isWorldSprite ? spriteBox(node, this.gallery.get(node.ruid)) : nodeBox(node);
  }

  private addPart<Part extends Container>(part: Part, order: number): Part {
    part.zIndex = order;
    return this.addChild(part);
  }

  private refreshSprite(): void {
    const { node } = this;
    if (node.draw === "polygon") this.polygon ??= this.addPart(new PolygonView(), SPRITE_ORDER);
    this.polygon?.show(node);
    if (node.draw === "none" || node.draw === "polygon" || alphaOf(node.color) === 0) {
      if (this.sprite) this.sprite.visible = false;
      this.refreshTag("");
      return;
    }
    const artwork = this.gallery.get(node.ruid);
    this.sprite ??= this.addPart(new SpriteView(), SPRITE_ORDER);
    this.sprite.show(node, artwork);
    this.refreshTag(artwork.name === UNKNOWN ? node.ruid.slice(0, SHORT_RUID) : "");
  }

  private refreshTag(text: string): void {
    if (text !== "") this.tag ??= this.addPart(new Text({ style: TAG_STYLE }), TAG_ORDER);
    if (!this.tag) return;
    const { x, y } = this.box();
    this.tag.text = text;
    this.tag.position.set(x, y);
  }

  private refreshClipping(): void {
    if (this.node.masks) {
      const { x, y, width, height } = nodeBox(this.node);
      this.clipping ??= this.addChild(new Graphics());
      this.mask = this.clipping.clear().rect(x, y, width, height).fill();
    } else if (this.clipping) {
      this.mask = null;
      this.clipping.destroy();
      this.clipping = undefined;
    }
  }
}
