import { toLua } from "../emulator/host/lua-literal";
import type { LuaVm } from "../emulator/host/vm";
import type {
  LogEntry,
  PlayingSound,
  Resource,
  SceneChanges,
  StartRequest,
  StepRequest,
} from "../emulator/runtime/scene/format";
import type { Manifest, PictureTable } from "./manifest";

const START = `
local runtime, image, request = ...
BRIDGE = load(runtime, "=emulator")().createBridge(load(image, "=world")(), load(request)())`;
const CALL = `
local method, request = ...
return BRIDGE[method](BRIDGE, load(request)())`;

const CLIP_SECONDS = 0.6;
const LENGTH_BYTES = 4;
const POSE_BYTES = 7 * Float64Array.BYTES_PER_ELEMENT;

/** Reads what SceneTracker packs. A script may put NaN in a position, which counts as 0 here. */
function unpackChanges(bytes: Uint8Array): SceneChanges {
  const view = new DataView(bytes.buffer);
  const jsonEnd = LENGTH_BYTES + view.getUint32(0, true);
  const changes: SceneChanges = JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, jsonEnd)));
  const read = (start: number, index: number): number => {
    const value = view.getFloat64(start + index * Float64Array.BYTES_PER_ELEMENT, true);
    return Number.isFinite(value) ? value : 0;
  };
  for (let at = jsonEnd; at < bytes.length; at += POSE_BYTES) {
    changes.patches.push({
      id: read(at, 0),
      x: read(at, 1),
      y: read(at, 2),
      z: read(at, 3),
      rotation: read(at, 4),
      scaleX: read(at, 5),
      scaleY: read(at, 6),
    });
  }
  return changes;
}

/** So that scripts measure the very pictures that the page draws. */
function resourcesOf(pictures: PictureTable): Record<string, Resource> {
  return Object.fromEntries(
    Object.entries(pictures).map(([ruid, { width, height, pivotX = 0.5, pivotY = 0.5, isClip }]) => [
      ruid,
      {
        type: isClip ? "AnimationClip" : "Sprite",
        width: Math.round(width),
        height: Math.round(height),
        pivotX: Math.round(pivotX * width),
        pivotY: Math.round(pivotY * height),
        delays: isClip ? [CLIP_SECONDS] : undefined,
      },
    ]),
  );
}

/** The emulator on the embedded Lua VM. Requests go in as Lua literals, and answers come back as JSON. */
export class Machine {
  constructor(
    private readonly vm: LuaVm,
    { runtime, image, pictures }: Pick<Manifest, "runtime" | "image" | "pictures">,
    request: StartRequest,
  ) {
    vm.run(START, runtime, image, `return ${toLua({ resources: resourcesOf(pictures), ...request })}`);
  }

  /** Returns what was logged meanwhile. */
  step(request: StepRequest): LogEntry[] {
    return this.call("step", request);
  }

  changes(player: number): SceneChanges {
    return unpackChanges(this.vm.runForBytes(CALL, "changes", `return ${player}`));
  }

  playing(player: number): PlayingSound[] {
    return this.call("playing", player);
  }

  evaluate(lua: string, player?: number): unknown {
    return this.call("evaluate", { lua, player });
  }

  saves(): object {
    return this.call("saves");
  }

  /** Every player leaves, which is when scripts save. Returns the saves after that. */
  close(): object {
    return this.call("close");
  }

  private call<Answer>(method: string, request?: unknown): Answer {
    return JSON.parse(this.vm.run(CALL, method, `return ${toLua(request)}`));
  }
}
