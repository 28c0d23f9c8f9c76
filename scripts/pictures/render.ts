import { Resvg } from "@resvg/resvg-js";
import { Refusal } from "../../lib/refusal";
import { decode } from "../../lib/workspace/json/encoding";
import { readBounded } from "../../lib/workspace/json/read";
import type { Art } from "../../src/content/art";

/** Screens draw a small picture at up to three times its size in the table. */
const SHARPNESS = 3;
/** Nexon's advice for a texture. */
const LONGEST_SIDE = 2048;
const LONGEST_SHARPENED = 768;
const PNG_START = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
const PNG_END = "IEND";

export function isPng(file: string): boolean {
  return /\.png$/i.test(file);
}

export function pngSize(png: Buffer, file: string): { width: number; height: number } {
  if (!png.subarray(0, PNG_START.length).equals(PNG_START) || !png.includes(PNG_END))
    throw new Refusal(`${file} is not a whole PNG. Save it again as one.`);
  return { width: png.readUInt32BE(PNG_START.length), height: png.readUInt32BE(PNG_START.length + 4) };
}

export function readSvg(file: string): string {
  return decode(readBounded(file), file).text.replace(/^\uFEFF/, "");
}

function rasterise(file: string, { width, height }: Art): Buffer {
  const svg = readSvg(file);
  const side = Math.max(width, height);
  const value = Math.ceil(
    Math.min(LONGEST_SIDE, Math.max(side, Math.min(SHARPNESS * side, LONGEST_SHARPENED))),
  );
  // Listing the system's fonts takes longer than drawing.
  const font = { loadSystemFonts: svg.includes("<text") };
  try {
    const drawing = new Resvg(svg, { font });
    const mode = drawing.width >= drawing.height ? "width" : "height";
    return new Resvg(svg, { font, fitTo: { mode, value } }).render().asPng();
  } catch (error) {
    throw new Refusal(`${file} cannot be drawn: ${(error as Error).message}. Save it again as plain SVG.`);
  }
}

/** An SVG keeps its own proportions, and a PNG its bytes. */
export function render(file: string, art: Art): Buffer {
  if (!isPng(file)) return rasterise(file, art);
  const png = readBounded(file);
  pngSize(png, file);
  return png;
}
