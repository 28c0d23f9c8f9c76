// What passes between the emulator, in Lua, and a page that draws it. Types only: both sides import this file.

/** 0xRRGGBBAA. */
export type PackedColor = number;

/** Lengths are pixels with y up, angles are degrees counter-clockwise. */
export interface Placement {
  path: string;
  /** A UI node sits inside its parent. A world node is placed in the world directly. */
  space: "ui" | "world";
  /** 0 for a UI group and for every world node. */
  parent: number;
  /** Among siblings in the UI; OrderInLayer in the world. Higher is in front. */
  order: number;
  layer: string;
  shown: boolean;
  x: number;
  y: number;
  z: number;
  rotation: number;
  scaleX: number;
  scaleY: number;
  /** The UI rectangle, or the area that a world sprite tiles. */
  width: number;
  height: number;
  pivotX: number;
  pivotY: number;
  alpha: number;
  masks: boolean;
}

export type DrawMode = "none" | "simple" | "sliced" | "tiled" | "filled" | "polygon";

export interface SpriteLook {
  draw: DrawMode;
  ruid: string;
  color: PackedColor;
  flipX: boolean;
  flipY: boolean;
  fit: "stretch" | "aspect" | "native";
  /** A UI picture's LocalPosition and LocalScale, which count unless it is stretched. */
  localX: number;
  localY: number;
  localScaleX: number;
  localScaleY: number;
  /** A polygon's corners, as "x y x y ...". */
  points: string;
  fillAmount: number;
  /** The engine's numbers: 0 horizontal, 1 vertical, 2, 3 and 4 radial over 90, 180 and 360 degrees. */
  fillMethod: number;
  fillOrigin: number;
  fillClockwise: boolean;
}

export interface TextLook {
  text: string;
  richText: boolean;
  fontSize: number;
  /** Below `fontSize` when the text may shrink to fit. */
  minFontSize: number;
  fontColor: PackedColor;
  bold: boolean;
  /** 0 left or top, 0.5 centred, 1 right or bottom. */
  alignX: number;
  alignY: number;
  lineSpacing: number;
  overflow: "spill" | "cut" | "ellipsis";
  outlineWidth: number;
  outlineColor: PackedColor;
  paddingLeft: number;
  paddingRight: number;
  paddingTop: number;
  paddingBottom: number;
}

export interface SceneNode extends Placement, SpriteLook, TextLook {}

/** The fields that differ from the last frame. Position, rotation and scale come together. */
export interface NodePatch extends Partial<SceneNode> {
  id: number;
}

export interface CameraView {
  /** The world point at the middle of the screen, in pixels: 100 to a unit. */
  x: number;
  y: number;
  zoom: number;
}

export interface SceneChanges {
  patches: NodePatch[];
  removed: number[];
  camera: CameraView;
}

export interface LogEntry {
  level: "log" | "warning" | "error";
  /** The server, or a player's name. */
  side: string;
  text: string;
}

/**
 * Points are screen pixels from the bottom left. A pointer is -1, -2 or -3 for the left, middle or right mouse
 * button, and counts from 1 for fingers.
 */
export type PlayerInput =
  | { kind: "key"; key: number; down: boolean }
  | { kind: "move" | "down" | "up"; pointer: number; x: number; y: number }
  | { kind: "wheel"; delta: number };

export interface Screen {
  width: number;
  height: number;
  mobile: boolean;
  /** The pixels that a notch takes at the left. */
  safeArea?: { left: number };
}

/** One of the platform's pictures, in pixels. Its pivot is counted from the bottom left. */
export interface Resource {
  type: "Sprite" | "AnimationClip";
  width: number;
  height: number;
  pivotX: number;
  pivotY: number;
  /** For a clip: the seconds of each frame. By default it has one, of 0.1 s. */
  delays?: number[];
}

export type SettingValue = string | number | boolean;

export interface StartRequest {
  /** What `_ResourceService` knows, by RUID. */
  resources?: Record<string, Resource>;
  players: number;
  seed: number;
  screen: Screen;
  /** Inspector values by Logic, then by property. */
  properties: Record<string, Record<string, SettingValue>>;
  /** The data storage of an earlier session. */
  saves?: object;
}

export interface PlayingSound {
  /** The RUID. */
  id: string;
  volume: number;
  isLoop: boolean;
}

export interface StepRequest {
  /** Whose input this is, from 1. */
  player: number;
  inputs: PlayerInput[];
  frames: number;
  secondsPerFrame: number;
}
