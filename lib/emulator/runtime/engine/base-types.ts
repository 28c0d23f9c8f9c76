import type { Component } from "../entities/entity";
import { watchHierarchy } from "../entities/hierarchy";
import { emulate } from "../objects/emulation";
import { EVENT_METHODS } from "../objects/events";
import type { Instance } from "../objects/instance";

const SIDE_METHODS = {
  IsClient: ({ space }: Instance): boolean => !space.isServer,
  IsServer: ({ space }: Instance): boolean => space.isServer,
};

emulate("Service", { methods: EVENT_METHODS });
emulate("Logic", { methods: { ...EVENT_METHODS, ...SIDE_METHODS } });
emulate("Component", {
  methods: SIDE_METHODS,
  setters: {
    Enable: (component: Component, isOn) =>
      watchHierarchy(component.entity, () => component.hold("Enable", isOn)),
  },
  getters: {
    EnableInHierarchy: ({ values, entity }: Component) => values.Enable && entity.inHierarchy("Enable"),
  },
});
