import { emulate } from "../objects/emulation";
import type { Instance } from "../objects/instance";

const PLATFORM = {
  IsMobilePlatform: ({ space }: Instance): boolean => space.screen.mobile,
  IsPCPlatform: ({ space }: Instance): boolean => !space.screen.mobile,
};

emulate("Environment", {
  getters: { WorldId: ({ space }: Instance) => space.world.settings.worldId },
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
