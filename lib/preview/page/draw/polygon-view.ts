import { Graphics } from "pixi.js";
import type { SceneNode } from "../../../emulator/runtime/scene/format";
import { alphaOf, rgbOf } from "./color";

export class PolygonView extends Graphics {
  private points = "";

  show({ draw, points, color }: SceneNode): void {
    this.visible = draw === "polygon" && points !== "";
    this.tint = rgbOf(color);
    this.alpha = alphaOf(color);
    if (points === this.points) return;
    this.points = points;
    const corners = points
      .split(" ")
      .map((value, index) => (index % 2 === 0 ? Number(value) : -Number(value)));
    this.clear().poly(corners).fill("white");
  }
}
