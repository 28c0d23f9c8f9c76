import { notEmulated } from "../core/lua";
import type { Entity } from "../entities/entity";
import { clone, placeAt, spawn } from "../entities/spawning";
import { emulate } from "../objects/emulation";
import type { Instance } from "../objects/instance";

emulate("SpawnService", {
  methods: {
    SpawnByModelId: ({ space }: Instance, id: string, name, position, parent: Entity, ownerId) => {
      if (ownerId !== undefined) notEmulated("SpawnService:SpawnByModelId with an ownerId");
      const model = space.world.catalog.image.models[string.gsub(id.toLowerCase(), "^model://", "")[0]];
      if (model) return spawn(model, name, parent, (entity) => placeAt(entity, position)).proxy;
      space.world.journal.warnOnce(space, `LEA-3028: there is no model ${id}, so SpawnByModelId gave nil.`);
    },
    SpawnByEntity: (_service, original: Entity, name, position, parent: Entity | undefined, includeChild) => {
      if (!includeChild) notEmulated("SpawnService:SpawnByEntity without its children");
      return clone(original, name, parent ?? original.parent!, position).proxy;
    },
  },
});
