// Turns the values of the engine's renderers into the fields of a scene node.
import type { Fields } from "../core/lua";
import { shownText } from "../text/translations";
import { itemsOf } from "../values/collections";
import { enumNumber } from "../values/enums";
import type { DrawMode, SpriteLook, TextLook } from "./format";
import { type Mirror, put, putColor } from "./mirror";

export const PIXELS_PER_UNIT = 100;

/** Each in the order of the engine's enum. */
const DRAW_MODES: DrawMode[] = ["simple", "sliced", "tiled", "filled"];
const FITS: SpriteLook["fit"][] = ["stretch", "aspect", "native"];
const LEGACY_OVERFLOWS: TextLook["overflow"][] = ["spill", "cut", "ellipsis"];
const OVERFLOWS: TextLook["overflow"][] = ["spill", "ellipsis", "cut"];
const ALIGN_LEFT = 1;
const ALIGN_RIGHT = 4;
const ALIGN_TOP = 256;
const ALIGN_BOTTOM = 1024;
const BOLD = 1;
/** TextGUIRendererComponent gives an outline's width from 0 to 1. This is our guess at 1, in font sizes. */
const FULL_OUTLINE = 0.2;

export function putUiSprite(mirror: Mirror, sprite: Fields | undefined): void {
  put(mirror, "draw", sprite ? DRAW_MODES[enumNumber(sprite.Type)] : "none");
  if (!sprite) return;
  put(mirror, "ruid", sprite.ImageRUID?.DataId ?? "");
  putColor(mirror, "color", sprite.Color);
  put(mirror, "flipX", sprite.FlipX);
  put(mirror, "flipY", sprite.FlipY);
  put(mirror, "fit", FITS[enumNumber(sprite.PreserveSprite)]);
  put(mirror, "localX", sprite.LocalPosition.x);
  put(mirror, "localY", sprite.LocalPosition.y);
  put(mirror, "localScaleX", sprite.LocalScale.x);
  put(mirror, "localScaleY", sprite.LocalScale.y);
  if (mirror.draw !== "filled") return;
  put(mirror, "fillAmount", sprite.FillAmount);
  put(mirror, "fillMethod", enumNumber(sprite.FillMethod));
  put(mirror, "fillOrigin", sprite.FillOrigin);
  put(mirror, "fillClockwise", sprite.FillClockWise);
}

/** This runs for every sprite of a horde, so it compares before it calls. */
export function putWorldSprite(mirror: Mirror, sprite: Fields): void {
  const { SpriteRUID, DrawMode: drawMode, FlipX, FlipY, SortingLayer, OrderInLayer } = sprite;
  if (mirror.ruid !== SpriteRUID || mirror.drawMode !== drawMode) {
    mirror.drawMode = drawMode;
    put(mirror, "ruid", SpriteRUID);
    put(mirror, "draw", SpriteRUID === "" ? "none" : DRAW_MODES[enumNumber(drawMode)]);
  }
  if (mirror.layer !== SortingLayer) put(mirror, "layer", SortingLayer);
  if (mirror.order !== OrderInLayer) put(mirror, "order", OrderInLayer);
  if (mirror.flipX !== FlipX) put(mirror, "flipX", FlipX);
  if (mirror.flipY !== FlipY) put(mirror, "flipY", FlipY);
  putColor(mirror, "color", sprite.Color);
  if (mirror.draw === "simple") return;
  put(mirror, "width", sprite.TiledSize.x * PIXELS_PER_UNIT);
  put(mirror, "height", sprite.TiledSize.y * PIXELS_PER_UNIT);
}

export function putPolygon(mirror: Mirror, polygon: Fields): void {
  const corners = itemsOf(polygon.Points) as Fields[];
  mirror.drawMode = undefined;
  put(mirror, "draw", "polygon");
  put(mirror, "layer", polygon.SortingLayer);
  put(mirror, "order", polygon.OrderInLayer);
  putColor(mirror, "color", polygon.Color);
  // Printing a circle's corners every frame would cost more than the scripts that draw it.
  let sum = corners.length;
  for (const index of $range(1, corners.length))
    sum += index * (corners[index - 1].x + math.pi * corners[index - 1].y);
  if (sum === mirror.cornerSum) return;
  mirror.cornerSum = sum;
  put(mirror, "points", corners.map(({ x, y }) => `${x * PIXELS_PER_UNIT} ${y * PIXELS_PER_UNIT}`).join(" "));
}

function putSharedText(mirror: Mirror, label: Fields): void {
  const { Padding: padding, BestFit: shrinks } = label;
  put(mirror, "text", shownText(label));
  put(mirror, "richText", label.IsRichText);
  put(mirror, "fontSize", shrinks ? label.MaxSize : label.FontSize);
  put(mirror, "minFontSize", shrinks ? label.MinSize : label.FontSize);
  putColor(mirror, "fontColor", label.FontColor);
  putColor(mirror, "outlineColor", label.OutlineColor);
  put(mirror, "paddingLeft", padding?.left ?? 0);
  put(mirror, "paddingRight", padding?.right ?? 0);
  put(mirror, "paddingTop", padding?.top ?? 0);
  put(mirror, "paddingBottom", padding?.bottom ?? 0);
}

/** TextComponent, whose nine alignments run by rows from the upper left. */
export function putLegacyText(mirror: Mirror, label: Fields): void {
  const alignment = enumNumber(label.Alignment);
  putSharedText(mirror, label);
  put(mirror, "bold", label.Bold);
  put(mirror, "alignX", (alignment % 3) / 2);
  put(mirror, "alignY", math.floor(alignment / 3) / 2);
  put(mirror, "lineSpacing", label.LineSpacing);
  put(mirror, "overflow", LEGACY_OVERFLOWS[enumNumber(label.Overflow)] ?? "spill");
  put(mirror, "outlineWidth", label.UseOutLine ? label.OutlineWidth : 0);
}

/** TextGUIRendererComponent, which numbers its alignments and overflows differently. */
export function putText(mirror: Mirror, label: Fields): void {
  const across = enumNumber(label.HorizontalAlignment);
  const down = enumNumber(label.VerticalAlignment);
  putSharedText(mirror, label);
  put(mirror, "bold", (enumNumber(label.FontStyle) & BOLD) !== 0);
  put(mirror, "alignX", across === ALIGN_LEFT ? 0 : across === ALIGN_RIGHT ? 1 : 0.5);
  put(mirror, "alignY", down === ALIGN_TOP ? 0 : down === ALIGN_BOTTOM ? 1 : 0.5);
  put(mirror, "overflow", OVERFLOWS[enumNumber(label.Overflow)] ?? "spill");
  put(mirror, "outlineWidth", label.OutlineWidth * FULL_OUTLINE * label.FontSize);
}
