import { TIME_TOLERANCE } from "../core/schedule";
import type { WorldImage } from "../image";
import type { LogSink } from "../options";
import { hasHandWrittenScripts } from "../scripting/leniency";
import { RAN_TOO_LONG } from "../scripting/runaway";
import { describeError } from "../scripting/trace";
import type { Space } from "../space";
import { SETTLE_SECONDS, World } from "../world";

export interface HeadlessRun {
  eval?: string;
  /** Without it, play lasts until the eval has stopped waiting. */
  seconds?: number;
  players: number;
  seed: number;
  worldId?: string;
}

const LONGEST_WAIT_SECONDS = 600;
const MOST_REPEATS = 10;
const TURN_SECONDS = 0.25;

/** A fault in OnUpdate comes back in every frame, and would bury all else. */
function withoutFloods(onLog: LogSink): LogSink {
  const counts = new LuaMap<string, number>();
  return (level, text, where) => {
    if (level !== "error") return onLog(level, text, where);
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    if (count < MOST_REPEATS) onLog(level, text, where);
    else if (count === MOST_REPEATS) onLog(level, `${text}\n    Further repeats are not shown.`, where);
  };
}

/** Plays a world with nobody watching. It plays in short turns, so that the host can tell when one never ends. */
export class HeadlessPlay {
  private readonly world: World;
  private readonly thread = coroutine.create(() => this.play());
  private turnEndsAt = 0;

  constructor(
    image: WorldImage,
    private readonly run: HeadlessRun,
    onLog: LogSink,
  ) {
    this.world = new World(image, {
      seed: run.seed,
      worldId: run.worldId,
      tolerateErrors: true,
      begin: false,
      lenient: hasHandWrittenScripts(image),
      onLog: withoutFloods(onLog),
    });
  }

  turn(): "playing" | "clean" | "failed" {
    this.turnEndsAt = os.clock() + TURN_SECONDS;
    const [succeeded, problem] = coroutine.resume(this.thread);
    if (!succeeded) this.world.journal.write(this.world.server, "error", tostring(problem));
    if (coroutine.status(this.thread) !== "dead") return "playing";
    return this.world.errors.length === 0 ? "clean" : "failed";
  }

  /** Names the script that was running when the host broke off a turn. */
  reportStuck(): void {
    const { server, catalog, journal } = this.world;
    const space = this.spaces().find(({ tasks }) => tasks.current !== undefined) ?? server;
    journal.write(space, "error", describeError(catalog, space.tasks.current ?? this.thread, RAN_TOO_LONG));
  }

  private spaces(): Space[] {
    return this.world.store.clock.worlds.flatMap((world): Space[] => [world.server, ...world.clients]);
  }

  /** False after a runaway, which an OnUpdate would repeat in every frame. */
  private mayGoOn(): boolean {
    if (os.clock() > this.turnEndsAt) coroutine.yield();
    return !this.spaces().some(({ tasks }) => tasks.hasRunAway);
  }

  private play(): void {
    const { world, run } = this;
    const { server, catalog, journal } = world;
    for (const script of catalog.image.scripts) server.tasks.run(() => catalog.chunkOf(script));
    server.start();
    for (const number of $range(1, run.players)) {
      if (!this.mayGoOn()) return;
      world.join(`Player${number}`, { settle: 0 });
      if (!this.playFor(SETTLE_SECONDS, () => true)) return;
    }
    const task = server.tasks.run(server.scripts.compileEval(run.eval ?? ""));
    const isWaiting = (): boolean => coroutine.status(task) !== "dead";
    const isWanted = (): boolean => run.seconds !== undefined || isWaiting();
    if (!this.playFor(run.seconds ?? LONGEST_WAIT_SECONDS, isWanted) || !this.mayGoOn()) return;
    if (isWaiting())
      journal.write(server, "warning", "Play ended while --eval was still waiting. Give more --seconds.");
    // A timer left running harms only Maker's next Play, so it does not fail this one.
    world.stop(0, "warning");
  }

  private playFor(seconds: number, isWanted: () => boolean): boolean {
    const { server } = this.world;
    const end = server.now() + seconds - TIME_TOLERANCE;
    while (server.now() < end && isWanted()) {
      if (!this.mayGoOn()) return false;
      this.world.step();
    }
    return true;
  }
}
