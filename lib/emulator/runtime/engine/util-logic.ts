import { fail } from "../core/lua";
import { emulate } from "../objects/emulation";
import type { Instance } from "../objects/instance";

const INT32_MAX = 0x7fffffff;
const FASTEST_TIME = 100;

emulate("UtilLogic", {
  unchecked: ["IsNilorEmptyString"],
  getters: {
    ElapsedSeconds: ({ space }: Instance) => space.now() - space.startedAt,
    ServerElapsedSeconds: ({ space }: Instance) => space.now() - space.world.server.startedAt,
  },
  methods: {
    NewGuid: ({ space }: Instance) => space.random.guid(),
    RandomDouble: ({ space }: Instance) => space.random.fraction(),
    RandomInteger: ({ space }: Instance) => space.random.between(0, INT32_MAX),
    RandomIntegerRange: ({ space }: Instance, least, most) =>
      least <= most
        ? space.random.between(least, most)
        : fail(`There is no integer from ${least} to ${most}.`),
    SetClientTimeScale: ({ space }: Instance, scale) => {
      if (!(scale >= 0 && scale <= FASTEST_TIME))
        fail(`A time scale runs from 0 to ${FASTEST_TIME}, not ${scale}.`);
      space.timeScale = scale;
    },
    Contains: (_logic, text: string, part: string) => text.includes(part),
    IsNilorEmptyString: (_logic, text) => text === undefined || text === "",
    Replace: (_logic, text: string, from: string, to: string) =>
      from === "" ? text : text.split(from).join(to),
  },
});
