import { fail } from "../core/lua";
import type { Fields } from "../core/lua";
import { emulate } from "../objects/emulation";
import { engineType } from "../objects/engine-type";
import { Instance } from "../objects/instance";
import type { Resource } from "../options";
import type { Space } from "../space";
import { Collection } from "../values/collections";
import { requireEnumMember } from "../values/enums";
import { newValue } from "../values/value-type";

const LOAD_SECONDS = 0.05;

/** The platform's pictures cannot be fetched, so the only ones here are those that the world's settings describe. */
function fetchResource(space: Space, ruid: string): Resource | undefined {
  space.tasks.suspend((wake) => space.after(LOAD_SECONDS, () => wake()));
  return space.world.settings.resources[ruid];
}

function objectOf(space: Space, typeName: string, values: Fields): object {
  const instance = new Instance(engineType(typeName), space);
  Object.assign(instance.values, values);
  return instance.proxy;
}

function loadSprite(space: Space, ruid: string, type: Resource["type"]): object {
  const resource = fetchResource(space, ruid);
  if (resource?.type !== type) fail(`The emulator has no ${type} ${ruid}: platform art is not emulated.`);
  const { width, height, pivotX, pivotY } = resource;
  const PivotPixel = newValue("Vector2Int", { x: pivotX, y: pivotY });
  return objectOf(space, "Sprite", { Width: width, Height: height, PivotPixel, IsLoadComplete: true });
}

emulate("ResourceService", {
  methods: {
    GetTypeAndWait: ({ space }: Instance, ruid) =>
      requireEnumMember("ResourceType", fetchResource(space, ruid)?.type ?? "None"),
    LoadSpriteAndWait: ({ space }: Instance, ruid) => loadSprite(space, ruid, "Sprite"),
    LoadAnimationClipAndWait: ({ space }: Instance, ruid) => {
      const frame = objectOf(space, "Frame", { FrameSprite: loadSprite(space, ruid, "AnimationClip") });
      const Frames = new Collection("ReadOnlyList", space, [frame]).proxy;
      return objectOf(space, "AnimationClip", { Frames, IsLoadComplete: true });
    },
  },
});
