import { emulate } from "../objects/emulation";
import { instanceOf } from "../objects/instance";
import type { Component, Entity } from "../entities/entity";
import { runningSpace } from "../scripting/tasks";
import { color } from "./color";
import { copyValue, newValue } from "./value-type";
import { floatsOf, vector2 } from "./vectors";

const QUATERNION_FIELDS = ["x", "y", "z", "w"];
const cloneable = { Clone: copyValue };

export function quaternion(...parts: number[]): object {
  return floatsOf("Quaternion", QUATERNION_FIELDS, parts);
}

emulate("Quaternion", { fields: QUATERNION_FIELDS, construct: quaternion, methods: cloneable });
emulate("DataRef", { fields: ["DataId"], construct: (id = "") => newValue("DataRef", { DataId: id }) });
emulate("EntityRef", {
  target: ({ EntityId }) => runningSpace().entities.byId(EntityId),
  fields: ["EntityId"],
  construct: (entity) =>
    newValue("EntityRef", { EntityId: typeof entity === "string" ? entity : instanceOf<Entity>(entity).id }),
});
emulate("ComponentRef", {
  target: ({ EntityId, TypeName }) => runningSpace().entities.byId(EntityId)?.component(TypeName),
  fields: ["EntityId", "TypeName"],
  construct: (target, componentType) => {
    if (typeof target === "string")
      return newValue("ComponentRef", { EntityId: target, TypeName: tostring(componentType) });
    const { entity, engineType } = instanceOf<Component>(target);
    return newValue("ComponentRef", { EntityId: entity.id, TypeName: engineType.name });
  },
});
emulate("LinePoint", {
  fields: ["Position", "Color", "Width"],
  construct: (position = vector2(0, 0), tint = color(1, 1, 1), width = 1) =>
    newValue("LinePoint", { Position: copyValue(position), Color: copyValue(tint), Width: width }),
});
emulate("RectOffset", {
  fields: ["left", "right", "top", "bottom"],
  construct: (left, right, top, bottom) => newValue("RectOffset", { left, right, top, bottom }),
  methods: cloneable,
});
emulate("TransitionColorSet", {
  fields: [
    ...["Normal", "Highlighted", "Pressed", "Selected", "Disabled"].map((state) => `${state}Color`),
    "ColorMultiplier",
    "FadeDuration",
  ],
  methods: cloneable,
});
emulate("TransitionRUIDSet", {
  fields: ["Highlighted", "Pressed", "Selected", "Disabled"].map((state) => `${state}Sprite`),
  methods: cloneable,
});
emulate("AvatarBodyActionElement", {
  fields: ["AvatarBodyActionStateName", "PlayRate"],
  construct: (AvatarBodyActionStateName = "", PlayRate = 1) =>
    newValue("AvatarBodyActionElement", { AvatarBodyActionStateName, PlayRate }),
});
