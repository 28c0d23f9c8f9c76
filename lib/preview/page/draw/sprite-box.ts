import type { SceneNode } from "../../../emulator/runtime/scene/format";
import type { Picture } from "../../manifest";

/** From the top left, y down. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type PictureShape = Pick<Picture, "width" | "height">;

/** A node's own rectangle around its pivot. */
export function nodeBox({ width, height, pivotX, pivotY }: SceneNode): Box {
  return { x: -pivotX * width, y: (pivotY - 1) * height, width, height };
}

/** Where a node's picture goes, around the node's pivot. */
export function spriteBox(node: SceneNode, picture: PictureShape): Box {
  if (node.space === "world") {
    const { width, height } = node.draw === "simple" ? picture : node;
    return { x: -width / 2, y: -height / 2, width, height };
  }
  if (node.fit === "stretch" || node.draw === "sliced" || node.draw === "tiled") return nodeBox(node);
  const scale =
    node.fit === "native" ? 1 : Math.min(node.width / picture.width, node.height / picture.height);
  return nodeBox({ ...node, width: picture.width * scale, height: picture.height * scale });
}
