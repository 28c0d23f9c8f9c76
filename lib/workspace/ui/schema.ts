/** The fields of the UI components, in the order in which Maker saves them. */
import { float, type JsonObject } from "../json/write";
import { color, vector2, vector3 } from "../values";

export interface Schema {
  /** What a field holds unless it is set. */
  defaults: JsonObject;
  /** Fields that Maker's stock entities lack. They are written only when they differ from the default. */
  optional?: readonly string[];
  /** Fields that Maker's own sparse files keep, even at the default. Without this list, all are kept. */
  essential?: readonly string[];
}

const grey = (level: number, alpha = 1): JsonObject => color([level, level, level, alpha]);

const DROP_SHADOW = {
  DropShadow: false,
  DropShadowAngle: float(30),
  DropShadowColor: grey(0, 0.72),
  DropShadowDistance: float(32),
};
const SORTING = ["IgnoreMapLayerCheck", "OrderInLayer", "SortingLayer"];

const UITransform: Schema = {
  defaults: {
    ActivePlatform: 255,
    AlignmentOption: 0,
    AnchorsMax: vector2([0.5, 0.5]),
    AnchorsMin: vector2([0.5, 0.5]),
    MobileOnly: false,
    OffsetMax: vector2([50, 50]),
    OffsetMin: vector2([-50, -50]),
    Pivot: vector2([0.5, 0.5]),
    RectSize: vector2([100, 100]),
    UIMode: 1,
    UIScale: vector3(1, 1, 1),
    UIVersion: 2,
    anchoredPosition: vector2([0, 0]),
    Rotation: vector3(0, 0, 0),
    Position: vector3(0, 0, 0),
    QuaternionRotation: { ...vector3(0, 0, 0), w: float(1) },
    Scale: vector3(1, 1, 1),
    ZRotation: float(0),
  },
  optional: ["ActivePlatform", "Rotation", "ZRotation"],
  // prettier-ignore
  essential: [
    "AlignmentOption", "AnchorsMax", "AnchorsMin", "MobileOnly", "OffsetMax", "OffsetMin", "Pivot", "RectSize",
    "UIMode", "UIVersion", "anchoredPosition", "Position", "QuaternionRotation",
  ],
};

const SpriteGUIRenderer: Schema = {
  defaults: {
    AnimClipPlayType: 0,
    EndFrameIndex: 2147483647,
    IgnoreMapLayerCheck: false,
    ImageRUID: { DataId: "" },
    LocalPosition: vector2([0, 0]),
    LocalScale: vector2([1, 1]),
    MaterialId: "",
    OrderInLayer: 0,
    OverrideSorting: false,
    PlayRate: float(1),
    PreserveSprite: 0,
    SortingLayer: "UI",
    StartFrameIndex: 0,
    Color: grey(1),
    ...DROP_SHADOW,
    FillAmount: float(1),
    FillCenter: true,
    FillClockWise: true,
    FillMethod: 0,
    FillOrigin: 0,
    FlipX: false,
    FlipY: false,
    FrameColumn: 1,
    FrameRate: 0,
    FrameRow: 1,
    Outline: false,
    OutlineColor: grey(0),
    OutlineWidth: float(3),
    RaycastTarget: true,
    Type: 1,
  },
  optional: [...SORTING, "MaterialId"],
  essential: ["OverrideSorting"],
};

const Text: Schema = {
  defaults: {
    Alignment: 4,
    AllowAutomaticTranslation: true,
    BestFit: false,
    Bold: false,
    ConstraintX: float(100),
    ConstraintY: float(100),
    ...DROP_SHADOW,
    Font: 0,
    FontColor: grey(0),
    FontSize: 20,
    IgnoreMapLayerCheck: false,
    IsRichText: true,
    LineSpacing: float(1),
    MaxSize: 40,
    MinSize: 10,
    OrderInLayer: 0,
    OutlineColor: grey(178 / 255),
    OutlineDistance: vector2([1, -1]),
    OutlineWidth: float(1),
    Overflow: 0,
    OverrideSorting: false,
    Padding: { left: 0, right: 0, top: 0, bottom: 0 },
    SizeFit: false,
    SortingLayer: "UI",
    Text: "Text",
    UseOutLine: false,
  },
  // prettier-ignore
  optional: [
    ...SORTING, "AllowAutomaticTranslation", "BestFit", "ConstraintX", "ConstraintY", "IsRichText",
    "LineSpacing", "OutlineWidth",
  ],
  essential: ["Alignment", "FontColor", "FontSize", "OutlineDistance", "OverrideSorting", "Text"],
};

const Button: Schema = {
  defaults: {
    Colors: {
      NormalColor: grey(1),
      HighlightedColor: grey(245 / 255),
      PressedColor: grey(200 / 255),
      SelectedColor: grey(245 / 255),
      DisabledColor: grey(200 / 255, 128 / 255),
      ColorMultiplier: float(1),
      FadeDuration: float(0.1),
    },
    IgnoreMapLayerCheck: false,
    ImageRUIDs: { HighlightedSprite: null, PressedSprite: null, SelectedSprite: null, DisabledSprite: null },
    KeyCode: 0,
    OrderInLayer: 0,
    OverrideSorting: false,
    Selectable: true,
    SortingLayer: "UI",
    Transition: 1,
  },
  optional: [...SORTING, "Selectable"],
  essential: ["Colors", "ImageRUIDs", "OverrideSorting"],
};

export const SCHEMAS = {
  UITransform,
  SpriteGUIRenderer,
  Text,
  Button,
  UIGroup: { defaults: { DefaultShow: false, GroupOrder: 0, GroupType: 2 } },
  CanvasGroup: { defaults: { BlocksRaycasts: true, GroupAlpha: float(1), Interactable: true } },
  UITouchReceive: { defaults: {} },
  CostumeManager: { defaults: {} },
  AvatarGUIRenderer: { defaults: { PreserveAvatar: 1, RaycastTarget: false } },
} satisfies Record<string, Schema>;

export type ComponentName = keyof typeof SCHEMAS;

export function componentType(name: string): string {
  return `MOD.Core.${name}Component`;
}

/** The `uitext` model makes its sprite clear, so that only the text shows. */
export const TEXT_BACKDROP = grey(0, 0);
