import type { SceneNode } from "../../../emulator/runtime/scene/format";
import type { Picture } from "../../manifest";

/** From the top left, y down. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type PictureShape = Pick<Picture, "width" | "height" | "pivotX" | "pivotY">;

/** A node's own rectangle around its pivot. */
export function nodeBox({ width, height, pivotX, pivotY }: SceneNode): Box {
  return { x: -pivotX * width, y: (pivotY - 1) * height, width, height };
}

/** A picture of the given size that hangs by its own pivot at a point, y up. */
function hung(picture: PictureShape, width: number, height: number, x: number, y: number): Box {
  const { pivotX = 0.5, pivotY = 0.5 } = picture;
  return { x: x - pivotX * width, y: (pivotY - 1) * height - y, width, height };
}

/** Where a node's picture goes, around the node's pivot. */
export function spriteBox(node: SceneNode, picture: PictureShape): Box {
  if (node.space === "world") {
    const { width, height } = node.draw === "simple" ? picture : node;
    return hung(picture, width, height, 0, 0);
  }
  if (node.fit === "stretch" || node.draw === "tiled") return nodeBox(node);
  const scale =
    node.fit === "native" ? 1 : Math.min(node.width / picture.width, node.height / picture.height);
  return hung(
    picture,
    picture.width * scale * node.localScaleX,
    picture.height * scale * node.localScaleY,
    (0.5 - node.pivotX) * node.width + node.localX * scale,
    (0.5 - node.pivotY) * node.height + node.localY * scale,
  );
}
