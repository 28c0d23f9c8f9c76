import { emulate } from "../objects/emulation";
import type { Instance } from "../objects/instance";

/** No file of a workspace holds the real one. */
const WORLD_ID = "00000000000000000000000000000000";

const PLATFORM = {
  IsMobilePlatform: ({ space }: Instance): boolean => space.screen.mobile,
  IsPCPlatform: ({ space }: Instance): boolean => !space.screen.mobile,
};

emulate("Environment", {
  getters: { WorldId: () => WORLD_ID },
  methods: {
    IsPlay: () => true,
    IsMakerEdit: () => false,
    IsMakerPlay: ({ space }: Instance) => !space.world.settings.published,
    IsPublishedPlay: ({ space }: Instance) => space.world.settings.published,
    ...PLATFORM,
  },
});

emulate("ApplicationService", {
  raises: ["ApplicationFocusInEvent", "ApplicationFocusOutEvent"],
  methods: PLATFORM,
});
