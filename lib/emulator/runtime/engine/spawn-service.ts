import type { Entity } from "../entities/entity";
import { modelKey } from "../entities/model-key";
import { clone, placeAt, spawn } from "../entities/spawning";
import { emulate } from "../objects/emulation";
import type { Instance } from "../objects/instance";

emulate("SpawnService", {
  methods: {
    SpawnByModelId: ({ space }: Instance, id: string, name, position, parent: Entity) => {
      const model = space.world.catalog.image.models[modelKey(id)];
      if (model) return spawn(model, name, parent, (entity) => placeAt(entity, position)).proxy;
      space.world.journal.warnOnce(space, `LEA-3028: there is no model ${id}, so SpawnByModelId gave nil.`);
    },
    SpawnByEntity: (_service, original: Entity, name, position, parent: Entity | undefined, withChildren) =>
      clone(original, name, parent ?? original.parent!, position, withChildren).proxy,
    SpawnByEntityTemplate: (_service, original: Entity, name, position, withChildren) =>
      clone(original, name, original.parent!, position, withChildren).proxy,
    Clone: (_service, name, original: Entity, parent: Entity | undefined) =>
      clone(original, name, parent ?? original.parent!).proxy,
  },
});
