import { type Callback, fail, withMetatable } from "../core/lua";
import { emulate } from "../objects/emulation";
import type { Instance } from "../objects/instance";

interface Timers {
  lastId: number;
  running: LuaSet<number>;
}

interface Timer {
  callback: Callback;
  delay: number;
  /** Absent for a timer that fires once. */
  interval?: number;
  owner?: Instance;
}

const timersByService = withMetatable(new LuaMap<Instance, Timers>(), { __mode: "k" });

function timersOf(service: Instance): Timers {
  if (!timersByService.has(service)) timersByService.set(service, { lastId: 0, running: new LuaSet() });
  return timersByService.get(service)!;
}

/** A repeating timer fires at most once a frame, and keeps its beat where frames allow. */
function start(service: Instance, { callback, delay, interval, owner }: Timer): number {
  if (delay !== delay || interval !== interval) fail("A timer needs seconds, but got NaN.");
  const { space } = service;
  const timers = timersOf(service);
  const id = ++timers.lastId;
  let dueAt = space.now() + delay;
  const fire = (): void => {
    if (owner && owner.state !== "alive") timers.running.delete(id);
    if (!timers.running.has(id)) return;
    if (interval === undefined) {
      timers.running.delete(id);
    } else {
      dueAt = math.max(dueAt + interval, space.now());
      space.schedule.at(dueAt, fire);
    }
    space.tasks.run(callback);
  };
  timers.running.add(id);
  space.schedule.at(dueAt, fire);
  return id;
}

emulate("TimerService", {
  methods: {
    ClearTimer: (service, id) => timersOf(service).running.delete(id),
    SetTimerOnce: (service, callback, delay) => start(service, { callback, delay }),
    SetTimerRepeat: (service, callback, interval, delay) => start(service, { callback, delay, interval }),
    SetTimer: (service, owner, callback, interval, repeats, delay) =>
      start(
        service,
        repeats ? { callback, delay, interval, owner } : { callback, delay: delay + interval, owner },
      ),
  },
});
