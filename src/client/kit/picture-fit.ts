import type { Art } from "../../content/art";

const PIXELS_PER_UNIT = 100;

/** How to draw a RUID so that it sits centred in the box that the art table gives it, whatever its own size and pivot. */
export interface PictureFit {
  /** The entity's scale for one world unit of box. */
  scaleX: number;
  scaleY: number;
  /** From the picture's pivot to its centre, in world units at scale 1. */
  centreX: number;
  centreY: number;
}

const fits = new LuaMap<Art, PictureFit>();

/** Suspends until the platform has loaded the resource. */
function firstPictureOf(ruid: string): Sprite | undefined {
  const kind = _ResourceService.GetTypeAndWait(ruid);
  if (kind === ResourceType.Sprite) return _ResourceService.LoadSpriteAndWait(ruid);
  if (kind !== ResourceType.AnimationClip) return undefined;
  return _ResourceService.LoadAnimationClipAndWait(ruid)?.Frames.get(1).FrameSprite;
}

function measure(art: Art, fit: PictureFit): void {
  const picture = firstPictureOf(art.ruid);
  if (picture === undefined || picture.Width <= 0 || picture.Height <= 0) return;
  const oversize = Math.max(picture.Width / art.width, picture.Height / art.height);
  fit.scaleX = picture.PixelPerUnit / (art.width * oversize);
  fit.scaleY = picture.PixelPerUnit / (art.height * oversize);
  fit.centreX = (picture.Width / 2 - picture.PivotPixel.x) / picture.PixelPerUnit;
  fit.centreY = (picture.Height / 2 - picture.PivotPixel.y) / picture.PixelPerUnit;
}

/** Starts as the art table says, and is corrected in place once the real picture has been measured. */
export function fitOf(art: Art): PictureFit {
  const known = fits.get(art);
  if (known !== undefined) return known;
  const fit = {
    scaleX: PIXELS_PER_UNIT / art.width,
    scaleY: PIXELS_PER_UNIT / art.height,
    centreX: 0,
    centreY: 0,
  };
  fits.set(art, fit);
  // On a timer, so that the wait holds up no frame.
  _TimerService.SetTimerOnce(() => measure(art, fit), 0);
  return fit;
}
