import { emulate } from "../objects/emulation";
import type { Instance } from "../objects/instance";

emulate("TimerService", {
  methods: {
    ClearTimer: ({ space }: Instance, id) => space.timers.clear(id),
    SetTimerOnce: ({ space }: Instance, callback, delay) => space.timers.start({ callback, delay }),
    SetTimerRepeat: ({ space }: Instance, callback, interval, delay) =>
      space.timers.start({ callback, delay, interval }),
    SetTimer: ({ space }: Instance, owner, callback, interval, repeats, delay) =>
      space.timers.start(
        repeats ? { callback, delay, interval, owner } : { callback, delay: delay + interval, owner },
      ),
  },
});
