import { Container, Text } from "pixi.js";
import type { SceneNode, TextLook } from "../../../emulator/runtime/scene/format";
import { alphaOf, rgbOf } from "./color";
import { FONT_FAMILIES, measureText } from "./font";
import { layOutText, type PlacedRun } from "./text-layout";

const SHAPING_FIELDS: (keyof TextLook | "width" | "height")[] = [
  "text",
  "richText",
  "fontSize",
  "minFontSize",
  "bold",
  "alignX",
  "alignY",
  "lineSpacing",
  "overflow",
  "outlineWidth",
  "outlineColor",
  "paddingLeft",
  "paddingRight",
  "paddingTop",
  "paddingBottom",
  "width",
  "height",
];

function createRun(run: PlacedRun, fontSize: number, node: SceneNode): Text {
  const outline = {
    color: rgbOf(node.outlineColor),
    alpha: alphaOf(node.outlineColor),
    width: 2 * node.outlineWidth,
  };
  const outlined = node.outlineWidth > 0;
  return new Text({
    text: run.text,
    style: {
      fontFamily: FONT_FAMILIES,
      fontSize,
      fontWeight: node.bold ? "bold" : "normal",
      fill: run.color ?? rgbOf(node.fontColor),
      stroke: outlined ? { ...outline, join: "round" } : undefined,
      padding: Math.ceil(fontSize / 6),
    },
    anchor: { x: 0, y: 0.5 },
    x: run.x - node.outlineWidth,
    y: run.y,
  });
}

export class LabelView extends Container {
  private drawn?: SceneNode;

  show(node: SceneNode): void {
    this.position.set(-node.pivotX * node.width, (node.pivotY - 1) * node.height);
    this.alpha = alphaOf(node.fontColor);
    if (this.isDrawn(node)) return;
    this.drawn = { ...node };
    for (const run of this.removeChildren()) run.destroy();
    if (node.text === "") return;
    const { runs, fontSize } = layOutText(node, measureText);
    for (const run of runs) this.addChild(createRun(run, fontSize, node));
  }

  /** A label that only moves or fades is not rasterised again. */
  private isDrawn(node: SceneNode): boolean {
    const { drawn } = this;
    if (!drawn || rgbOf(drawn.fontColor) !== rgbOf(node.fontColor)) return false;
    return SHAPING_FIELDS.every((field) => drawn[field] === node[field]);
  }
}
