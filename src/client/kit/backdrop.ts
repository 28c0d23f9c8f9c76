import type { Art } from "../../content/art";
import { SpriteLayer } from "./sprite-layer";
import { lookAt, screenToStage, setZoom, stageRoot } from "./stage";

/** Over the stage's curtain, and under all else. */
const layer = new SpriteLayer(1);
/** The camera takes a moment to follow, so the screen is measured until it has been the same for so many frames. */
const SETTLING_FRAMES = 30;

let backdrop: Art | undefined;
let drawn: { root: Entity; width: number; height: number; cover: number; frames: number } | undefined;

/** A picture that covers the screen behind all UI, the card hand included; undefined leaves the world in view. */
export function setBackdrop(art: Art | undefined): void {
  backdrop = art;
  drawn = undefined;
  if (art === undefined) return;
  lookAt(0, 0);
  setZoom(100);
}

export function drawBackdrop(): void {
  if (backdrop === undefined) return layer.clear();
  const [root, width, height] = [stageRoot(), _UILogic.ScreenWidth, _UILogic.ScreenHeight];
  if (drawn?.root !== root || drawn.width !== width || drawn.height !== height)
    drawn = { root, width, height, cover: 0, frames: 0 };
  if (drawn.frames >= SETTLING_FRAMES) return;
  const low = screenToStage(Vector2.zero);
  const high = screenToStage(new Vector2(width, height));
  const cover = Math.max((high.x - low.x) / backdrop.width, (high.y - low.y) / backdrop.height);
  drawn.frames = cover === drawn.cover ? drawn.frames + 1 : 0;
  drawn.cover = cover;
  layer.begin();
  layer.scenery(backdrop, 0, 0, backdrop.width * cover, backdrop.height * cover);
  layer.end();
}
