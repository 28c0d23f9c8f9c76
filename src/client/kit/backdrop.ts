import type { Art } from "../../content/art";
import { SpriteLayer } from "./sprite-layer";
import { lookAt, screenToStage, setZoom } from "./stage";

/** Over the stage's curtain, and under all else. */
const layer = new SpriteLayer(1);
let backdrop: Art | undefined;

/** A picture that covers the screen behind all UI, the card hand included; undefined leaves the world in view. */
export function setBackdrop(art: Art | undefined): void {
  backdrop = art;
  if (art === undefined) return;
  lookAt(0, 0);
  setZoom(100);
}

export function drawBackdrop(): void {
  layer.begin();
  if (backdrop !== undefined) {
    const { width, height } = backdrop;
    const low = screenToStage(Vector2.zero);
    const high = screenToStage(new Vector2(_UILogic.ScreenWidth, _UILogic.ScreenHeight));
    const cover = Math.max((high.x - low.x) / width, (high.y - low.y) / height);
    layer.scenery(backdrop, 0, 0, width * cover, height * cover);
  }
  layer.end();
}
