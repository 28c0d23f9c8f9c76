import { Refusal } from "../refusal";
import { float, type Json } from "./json/write";

export type Pair = readonly [x: number, y: number];

/** `#rrggbb`, `#rrggbbaa`, or red, green, blue and an optional alpha, each from 0 to 1. */
export type Paint = string | readonly [r: number, g: number, b: number, a?: number];

const HEX_COLOR = /^#([0-9a-f]{6}|[0-9a-f]{8})$/i;

export function vector2([x, y]: Pair): Record<string, Json> {
  return { x: float(x), y: float(y) };
}

export function vector3(x: number, y: number, z: number): Record<string, Json> {
  return { x: float(x), y: float(y), z: float(z) };
}

export function color(paint: Paint): Record<string, Json> {
  const [r, g, b, a = 1] = typeof paint === "string" ? channelsOf(paint) : paint;
  return { r: float(r), g: float(g), b: float(b), a: float(a) };
}

function channelsOf(hex: string): number[] {
  if (!HEX_COLOR.test(hex)) throw new Refusal(`"${hex}" is not a colour. Write it as #rrggbb or #rrggbbaa.`);
  return hex.match(/\w\w/g)!.map((digits) => parseInt(digits, 16) / 255);
}
