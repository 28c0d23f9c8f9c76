import type { CameraView, NodePatch, SceneChanges, SceneNode } from "../../emulator/runtime/scene/format";

export const BLANK_NODE: SceneNode = {
  path: "",
  space: "world",
  parent: 0,
  order: 0,
  layer: "",
  shown: false,
  x: 0,
  y: 0,
  z: 0,
  rotation: 0,
  scaleX: 1,
  scaleY: 1,
  width: 0,
  height: 0,
  pivotX: 0.5,
  pivotY: 0.5,
  alpha: 1,
  masks: false,
  draw: "none",
  ruid: "",
  color: 0xffffffff,
  flipX: false,
  flipY: false,
  fit: "stretch",
  localX: 0,
  localY: 0,
  localScaleX: 1,
  localScaleY: 1,
  points: "",
  fillAmount: 1,
  fillMethod: 0,
  fillOrigin: 0,
  fillClockwise: true,
  text: "",
  richText: true,
  fontSize: 20,
  minFontSize: 20,
  fontColor: 0x000000ff,
  bold: false,
  alignX: 0.5,
  alignY: 0.5,
  lineSpacing: 1,

  overflow: "spill",
  outlineWidth: 0,
  outlineColor: 0x000000ff,
  paddingLeft: 0,
  paddingRight: 0,
  paddingTop: 0,
  paddingBottom: 0,
};

/** The page's copy of one player's entities. It is plain data, so many frames can pass between two drawings. */
export class Scene {
  readonly nodes = new Map<number, SceneNode>();
  /** Ids changed or removed since the stage last caught up. */
  readonly stale = new Set<number>();
  camera: CameraView = { x: 0, y: 0, zoom: 1 };

  apply(changes: SceneChanges): void {
    for (const patch of changes.patches) this.patch(patch);
    for (const id of changes.removed) {
      this.nodes.delete(id);
      this.stale.add(id);
    }
    this.camera = changes.camera;
  }

  private patch(patch: NodePatch): void {
    const node = this.nodes.get(patch.id);
    if (node) Object.assign(node, patch);
    else this.nodes.set(patch.id, { ...BLANK_NODE, ...patch });
    this.stale.add(patch.id);
  }
}
