import { emulate } from "../objects/emulation";
import type { Instance } from "../objects/instance";
import { clientOf } from "./client-of";

emulate("Environment", {
  methods: {
    IsPlay: () => true,
    IsMakerEdit: () => false,
    IsMakerPlay: ({ space }: Instance) => !space.world.settings.published,
    IsPublishedPlay: ({ space }: Instance) => space.world.settings.published,
    IsMobilePlatform: ({ space }: Instance) => space.screen.mobile,
    IsPCPlatform: ({ space }: Instance) => !space.screen.mobile,
  },
});

emulate("LocalizationService", {
  getters: { CurrentLocaleId: (service) => clientOf(service).options.locale ?? "ko" },
});
