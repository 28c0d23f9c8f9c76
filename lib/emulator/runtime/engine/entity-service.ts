import type { Entity } from "../entities/entity";
import { destroy } from "../entities/spawning";
import { emulate } from "../objects/emulation";
import { type Instance, instanceOf } from "../objects/instance";
import { isA } from "../objects/object-type";

emulate("EntityService", {
  unchecked: ["IsValid"],
  methods: {
    Destroy: (_service, entity: Entity, delay) => void destroy(entity, delay),
    GetEntity: ({ space }: Instance, id) => space.entities.byId(id)?.proxy,
    GetEntityByPath: ({ space }: Instance, path) => space.entities.byPath(path)?.proxy,
    GetEntitiesByPath: ({ space }: Instance, path) => {
      const first = space.entities.byPath(path);
      const namesakes = first?.parent!.children().filter((entity) => entity.name === first.name) ?? [];
      return namesakes.map((entity) => entity.proxy);
    },
    IsValid: (_service, entity) => isA(entity, "Entity") && instanceOf(entity).state === "alive",
  },
});
