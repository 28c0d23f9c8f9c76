import { fail } from "../core/lua";
import { emulate } from "../objects/emulation";
import { type Instance, objectOf } from "../objects/instance";
import type { Resource } from "../scene/format";
import type { Space } from "../space";
import { itemsOf, listOf } from "../values/collections";
import { requireEnumMember } from "../values/enums";
import { newValue } from "../values/value-type";
import { vector2 } from "../values/vectors";

const LOAD_SECONDS = 0.05;

/** The platform's pictures cannot be fetched, so the only ones here are those that the world's settings describe. */
function fetchResource(space: Space, ruid: string): Resource | undefined {
  space.tasks.suspend((wake) => space.after(LOAD_SECONDS, () => wake()));
  return space.world.settings.resources[ruid];
}

function spriteOf(space: Space, RUID: string, { width, height, pivotX, pivotY }: Resource): object {
  const PivotPixel = newValue("Vector2Int", { x: pivotX, y: pivotY });
  const Pivot = vector2(pivotX / width, pivotY / height);
  return objectOf(space, "Sprite", {
    RUID,
    Width: width,
    Height: height,
    Pivot,
    PivotPixel,
    IsLoadComplete: true,
  });
}

function load(space: Space, ruid: string, type: Resource["type"]): Resource {
  const resource = fetchResource(space, ruid);
  if (resource?.type === type) return resource;
  if (resource || !space.world.settings.lenient)
    fail(`The emulator has no ${type} ${ruid}: platform art is not emulated.`);
  space.world.journal.warnOnce(
    space,
    "The emulator has no platform art, so each picture loads as one blank frame.",
  );
  return { type, width: 100, height: 100, pivotX: 50, pivotY: 50 };
}

function loadClip({ space }: Instance, RUID: string): object {
  const resource = load(space, RUID, "AnimationClip");
  const FrameSprite = spriteOf(space, RUID, resource);
  const frames = (resource.delays ?? [0.1]).map((Delay, FrameIndex) =>
    objectOf(space, "Frame", { FrameSprite, Delay, FrameIndex, EventTag: "", Offset: vector2(0, 0) }),
  );
  const Frames = listOf(space, frames, "ReadOnlyList");
  return objectOf(space, "AnimationClip", { RUID, Frames, PlayRate: 1, IsLoadComplete: true });
}

emulate("ResourceService", {
  methods: {
    GetTypeAndWait: ({ space }: Instance, ruid) =>
      requireEnumMember("ResourceType", fetchResource(space, ruid)?.type ?? "None"),
    LoadSpriteAndWait: ({ space }: Instance, ruid) => spriteOf(space, ruid, load(space, ruid, "Sprite")),
    LoadAnimationClipAndWait: loadClip,
    PreloadAsync: ({ space }: Instance, ruids, done) => {
      const statuses = (itemsOf(ruids) as string[]).map(() =>
        requireEnumMember("PreloadResultStatus", "Success"),
      );
      space.after(LOAD_SECONDS, () => done && space.tasks.run(done, statuses));
    },
    PreloadTileSetAsync: ({ space }: Instance, _id, done) =>
      space.after(
        LOAD_SECONDS,
        () => done && space.tasks.run(done, requireEnumMember("PreloadResultStatus", "Success")),
      ),
    // Nothing is cached here.
    ClearCaches: () => {},
    RemoveCaches: () => {},
    UnloadUnusedResources: () => {},
  },
});
