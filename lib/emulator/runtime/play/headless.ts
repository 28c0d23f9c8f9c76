import { TIME_TOLERANCE } from "../core/schedule";
import type { WorldImage } from "../image";
import type { LogSink } from "../options";
import { World } from "../world";

export interface HeadlessRun {
  eval?: string;
  /** Without it, play lasts until the eval has stopped waiting. */
  seconds?: number;
  players: number;
  seed: number;
}

const LONGEST_WAIT_SECONDS = 600;

/** Plays a world with nobody watching, and gives whether it met no error. */
export function runHeadless(image: WorldImage, run: HeadlessRun, onLog: LogSink): boolean {
  const world = new World(image, { seed: run.seed, tolerateErrors: true, onLog });
  const { server, catalog, journal } = world;
  for (const script of image.scripts) server.tasks.run(() => catalog.chunkOf(script));
  for (const number of $range(1, run.players)) world.join(`Player${number}`);
  const task = server.tasks.run(server.scripts.compileEval(run.eval ?? ""));
  const isWaiting = (): boolean => coroutine.status(task) !== "dead";
  const end = server.now() + (run.seconds ?? LONGEST_WAIT_SECONDS) - TIME_TOLERANCE;
  while (server.now() < end && (run.seconds !== undefined || isWaiting())) world.step();
  if (isWaiting())
    journal.write(server, "warning", "Play ended while --eval was still waiting. Give more --seconds.");
  return world.errors.length === 0;
}
