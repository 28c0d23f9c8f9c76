import type { Art, Fit } from "../../content/art";
import { LIBRARY } from "../../content/art-library/index";
import type { LibraryPicture, Pose, Shape } from "../../content/art-library/types";
import { whenMeasured } from "./picture-size";
import type { PictureSize } from "./picture-size";

const PIXELS_PER_UNIT = 100;

/** How a picture lies in a box, in the box's pixels. */
export interface Placing {
  /** For each pixel of the picture. */
  scaleX: number;
  scaleY: number;
  /** From the box's centre to the picture's pivot. */
  pivotX: number;
  pivotY: number;
}

/** How to draw a row of the art table in the world, whatever its RUID's own size and pivot. */
export interface PictureFit {
  /** The entity's scale for one world unit of box. */
  scaleX: number;
  scaleY: number;
  /** From the box's centre to the entity, in boxes. */
  offsetX: number;
  offsetY: number;
  /** A creature's clips share their pivot and their scale, so all are fitted as the one in which it stands. */
  clips?: LibraryPicture["clips"];
  /** Multiplies every other tint. */
  tint?: string;
  /** Drawn in the picture's place. */
  shapes?: Shape[];
}

const fits = new LuaMap<Art, PictureFit>();
const clipsByRuid = new LuaMap<string, LibraryPicture["clips"]>();
for (const [, picture] of pairs(LIBRARY as Record<string, LibraryPicture>))
  if (picture.clips !== undefined) clipsByRuid.set(picture.ruid, picture.clips);
const clipLengths = new LuaMap<string, number | undefined>();

export function place(size: PictureSize, width: number, height: number, fit: Fit | undefined): Placing {
  let scaleX = width / size.width;
  let scaleY = height / size.height;
  if (fit !== "fill") {
    scaleX = fit === "cover" ? Math.max(scaleX, scaleY) : Math.min(scaleX, scaleY);
    scaleY = scaleX;
  }
  const drop = fit === "stand" ? (height - size.height * scaleY) / 2 : 0;
  return { scaleX, scaleY, pivotX: -size.centreX * scaleX, pivotY: -size.centreY * scaleY - drop };
}

function correct(fit: PictureFit, art: Art, size: PictureSize): void {
  const { scaleX, scaleY, pivotX, pivotY } = place(size, art.width, art.height, art.fit);
  fit.scaleX = (scaleX * size.pixelsPerUnit) / art.width;
  fit.scaleY = (scaleY * size.pixelsPerUnit) / art.height;
  fit.offsetX = pivotX / art.width;
  fit.offsetY = pivotY / art.height;
}

/** Starts as the art table says, and is corrected in place once the real picture has been measured. */
export function fitOf(art: Art): PictureFit {
  const known = fits.get(art);
  if (known !== undefined) return known;
  const makeshift = art.makeshift?.ruid === art.ruid ? art.makeshift : undefined;
  const fit: PictureFit = {
    scaleX: PIXELS_PER_UNIT / art.width,
    scaleY: PIXELS_PER_UNIT / art.height,
    offsetX: 0,
    offsetY: 0,
    clips: clipsByRuid.get(art.ruid),
    tint: makeshift?.tint,
    shapes: makeshift?.shapes,
  };
  fits.set(art, fit);
  whenMeasured(art.ruid, (size) => correct(fit, art, size));
  // Measuring loads a clip, so it is there by the time the creature needs it.
  for (const [, clip] of pairs(fit.clips ?? {}))
    whenMeasured(clip, (size) => clipLengths.set(clip, size.seconds));
  return fit;
}

/** Undefined for a picture with no such clip, as all of ours are, and for a clip that is not loaded yet. */
export function clipSeconds(art: Art, pose: Pose): number | undefined {
  const clip = fitOf(art).clips?.[pose];
  return clip === undefined ? undefined : clipLengths.get(clip);
}
