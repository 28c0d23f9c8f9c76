import type { Component, Entity } from "../entities/entity";
import { modelKey } from "../entities/model-key";
import { destroy } from "../entities/spawning";
import { emulate } from "../objects/emulation";
import { type Instance, instanceOf } from "../objects/instance";
import { isA } from "../objects/object-type";
import type { Collection } from "../values/collections";

function tagsOf({ values }: Component): Collection {
  return instanceOf<Collection>(values.Tags);
}

function tagged({ space }: Instance, tag: string): object[] {
  const hasTag = (entity: Entity): boolean => {
    const component = entity.component("TagComponent");
    return component !== undefined && tagsOf(component).list.includes(tag);
  };
  return space.entities.where(hasTag).map(({ proxy }) => proxy);
}

function ofModel({ space }: Instance, id: string): object[] {
  const modelId = modelKey(id);
  return space.entities.where(({ template }) => template.modelId === modelId).map(({ proxy }) => proxy);
}

emulate("TagComponent", {
  methods: {
    AddTag: (component: Component, tag) => {
      if (!tagsOf(component).list.includes(tag)) component.values.Tags.Add(component.values.Tags, tag);
    },
    RemoveTag: ({ values }: Component, tag) => void values.Tags.Remove(values.Tags, tag),
  },
});

emulate("EntityService", {
  raises: ["EntityCreateEvent", "EntityDestroyEvent"],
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
    GetEntitiesByTag: tagged,
    GetEntityByTag: (service, tag) => tagged(service, tag)[0],
    GetEntitiesSpawnedByModelId: ofModel,
    GetSameModelEntities: (service, { template }: Entity) => ofModel(service, template.modelId ?? ""),
    IsValid: (_service, entity) => isA(entity, "Entity") && instanceOf(entity).state === "alive",
  },
});
