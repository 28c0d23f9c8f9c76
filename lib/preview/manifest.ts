// What the server tells the page.
import type { SettingValue } from "../emulator/runtime/scene/format";

/** A stand-in for platform art, which cannot be fetched. */
export interface Picture {
  name: string;
  svg: string;
  /** Its natural size in pixels, 100 to a world unit. */
  width: number;
  height: number;
  /** From the bottom left, in shares of its size. Default: the centre. */
  pivotX?: number;
  pivotY?: number;
  isClip?: boolean;
  /** The edge that nine-slicing leaves unstretched, in pixels. */
  border: number;
}

export type PictureTable = Record<string, Picture>;

/** Which pictures a world has, in a sentence for the page. */
export interface Look {
  text: string;
  /** Some of what the page draws is not what Maker does. */
  hasStandIns: boolean;
}

/** One inspector property of a Logic. */
export interface Setting {
  /** Its name in the page's address. */
  key: string;
  logic: string;
  property: string;
  type: "string" | "integer" | "number" | "boolean";
  initial: SettingValue;
  description: string;
}

export interface Manifest {
  title: string;
  /** Keeps the saves of different workspaces apart. */
  savesKey: string;
  players: number;
  runtime: string;
  image: string;
  pictures: PictureTable;
  look?: Look;
  /** By RUID. */
  soundNames?: Record<string, string>;
  settings: Setting[];
}

/** `version` names the last good build, and is empty before the first. `problem` is why the latest one failed. */
export interface BuildStatus {
  version: string;
  problem?: string;
}

export const MAX_PLAYERS = 16;
