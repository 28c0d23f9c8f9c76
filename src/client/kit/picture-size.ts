// A RUID's real size and pivot, which only the platform knows.

/** In the picture's pixels. For a clip, the box that holds all its frames. */
export interface PictureSize {
  width: number;
  height: number;
  /** From the pivot to the centre. */
  centreX: number;
  centreY: number;
  pixelsPerUnit: number;
  /** Of one round of a clip. A still picture has none. */
  seconds?: number;
}

type Listener = (size: PictureSize) => void;

const sizes = new LuaMap<string, PictureSize>();
const waiting = new LuaMap<string, Listener[]>();
/** The platform has nothing to say of these. */
const unknown = new LuaSet<string>();

function sizeOfFrames(frames: Sprite[], seconds?: number): PictureSize | undefined {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { Width, Height, PivotPixel } of frames) {
    left = Math.min(left, -PivotPixel.x);
    bottom = Math.min(bottom, -PivotPixel.y);
    right = Math.max(right, Width - PivotPixel.x);
    top = Math.max(top, Height - PivotPixel.y);
  }
  if (right <= left || top <= bottom) return undefined;
  return {
    width: right - left,
    height: top - bottom,
    centreX: (left + right) / 2,
    centreY: (bottom + top) / 2,
    pixelsPerUnit: frames[0].PixelPerUnit,
    seconds,
  };
}

/** Suspends until the platform has loaded the resource. */
function measure(ruid: string): PictureSize | undefined {
  const kind = _ResourceService.GetTypeAndWait(ruid);
  if (kind === ResourceType.Sprite) {
    const sprite = _ResourceService.LoadSpriteAndWait(ruid);
    return sprite === undefined ? undefined : sizeOfFrames([sprite]);
  }
  if (kind !== ResourceType.AnimationClip) return undefined;
  const frames = _ResourceService.LoadAnimationClipAndWait(ruid)?.Frames.ToTable() ?? [];
  return sizeOfFrames(
    frames.map((frame) => frame.FrameSprite),
    frames.reduce((sum, frame) => sum + frame.Delay, 0),
  );
}

function settle(ruid: string, listeners: Listener[]): void {
  const size = measure(ruid);
  waiting.delete(ruid);
  if (size === undefined) return unknown.add(ruid);
  sizes.set(ruid, size);
  for (const listener of listeners) listener(size);
}

/** Calls back at once if the size is known, later if it must be loaded, and never if the platform lacks the picture. */
export function whenMeasured(ruid: string, listener: Listener): void {
  const size = sizes.get(ruid);
  if (size !== undefined) return listener(size);
  if (unknown.has(ruid)) return;
  const others = waiting.get(ruid);
  if (others !== undefined) {
    others.push(listener);
    return;
  }
  const listeners = [listener];
  waiting.set(ruid, listeners);
  // On a timer, so that the wait holds up no frame.
  _TimerService.SetTimerOnce(() => settle(ruid, listeners), 0);
}
