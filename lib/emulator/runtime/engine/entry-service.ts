import { emulate } from "../objects/emulation";
import type { Instance } from "../objects/instance";

emulate("EntryService", {
  methods: {
    GetModelIdByName: ({ space }: Instance, name) => space.world.catalog.image.modelIds[name],
    GetMaterialIdByName: ({ space }: Instance, name) => space.world.catalog.image.materialIds[name],
    GetDataSetIdByName: ({ space }: Instance, name) =>
      space.world.catalog.image.dataSets.find((dataSet) => dataSet.name === name)?.id,
  },
});
