import { clamp, removeItem } from "../core/lua";
import type { Component } from "../entities/entity";
import { emulate } from "../objects/emulation";
import type { Instance } from "../objects/instance";
import { canvasToLocal, localToCanvas } from "../ui/layout";
import { canvasToScreen, screenToCanvas } from "../ui/screen";
import { vector2, type Vector2 } from "../values/vectors";
import { clientOf } from "./client-of";

function toVector({ x, y }: Vector2): Vector2 {
  return vector2(x, y);
}

function uiToWorld(logic: Instance, point: Vector2): Vector2 {
  const { camera, screen } = clientOf(logic);
  return toVector(camera.screenToWorld(canvasToScreen(screen, point)));
}

emulate("UILogic", {
  getters: {
    ScreenWidth: (logic) => math.floor(clientOf(logic).screen.width),
    ScreenHeight: (logic) => math.floor(clientOf(logic).screen.height),
  },
  methods: {
    // Sibling indexes count from 1.
    GetSiblingIndex: (_logic, { entity }: Component) => entity.parent!.children().indexOf(entity) + 1,
    SetSiblingIndex: (_logic, { entity }: Component, index) => {
      const siblings = entity.parent!.children();
      removeItem(siblings, entity);
      table.insert(siblings, clamp(index, 1, siblings.length + 1), entity);
    },
    ScreenToUIPosition: ({ space }: Instance, point) => toVector(screenToCanvas(space.screen, point)),
    ScreenToLocalUIPosition: ({ space }: Instance, point, { entity }: Component) =>
      toVector(canvasToLocal(entity, screenToCanvas(space.screen, point))),
    ScreenToWorldPosition: (logic, point) => toVector(clientOf(logic).camera.screenToWorld(point)),
    WorldToScreenPosition: (logic, point) => toVector(clientOf(logic).camera.worldToScreen(point)),
    UIToWorldPosition: uiToWorld,
    LocalUIToWorldPosition: (logic, point, { entity }: Component) =>
      uiToWorld(logic, localToCanvas(entity, point)),
  },
});
