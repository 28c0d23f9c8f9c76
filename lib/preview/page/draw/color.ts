import type { PackedColor } from "../../../emulator/runtime/scene/format";

export const rgbOf = (color: PackedColor): number => color >>> 8;
export const alphaOf = (color: PackedColor): number => (color & 0xff) / 0xff;
