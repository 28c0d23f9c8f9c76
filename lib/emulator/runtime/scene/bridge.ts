import type { Client } from "../client";
import type { WorldImage } from "../image";
import { keepRecent } from "../journal";
import { playingOn } from "../playing";
import { hasHandWrittenScripts } from "../scripting/leniency";
import { Store } from "../storage/store";
import { World } from "../world";
import type { LogEntry, PlayerInput, StartRequest, StepRequest } from "./format";
import { listToJson, toJson } from "./json";
import { SceneTracker } from "./tracker";

const KEPT_LOGS = 1000;
/** Time for the writes that scripts start when a player leaves. */
const CLOSING_SECONDS = 5;

function deliver({ keyboard, pointers }: Client, input: PlayerInput): void {
  if (input.kind === "wheel") pointers.scroll(input.delta);
  else if (input.kind === "key") keyboard[input.down ? "down" : "up"](input.key);
  else pointers[input.kind](input.pointer, input.x, input.y);
}

/** A world as a page drives it. The embedded VM passes only strings, so answers are JSON, bar the packed `changes`. */
class Bridge {
  private readonly world: World;
  private readonly players: Client[] = [];
  private readonly tracker = new SceneTracker();
  private readonly logs: LogEntry[] = [];

  constructor(image: WorldImage, { players, seed, screen, properties, resources = {}, saves }: StartRequest) {
    const store = new Store({ seed });
    store.import(saves ?? {});
    this.world = new World(image, {
      seed,
      store,
      properties,
      resources,
      tolerateErrors: true,
      lenient: hasHandWrittenScripts(image),
      onLog: (level, text, side) => keepRecent(this.logs, { level, side, text }, KEPT_LOGS),
    });
    for (const number of $range(1, players))
      this.players.push(this.world.join(`Player ${number}`, { ...screen, settle: 0 }));
  }

  /** Gives what has been logged since the last step. */
  step({ player, inputs, frames, secondsPerFrame }: StepRequest): string {
    for (const input of inputs) deliver(this.clientOf(player), input);
    for (let frame = 0; frame < frames; frame++) this.world.step(secondsPerFrame);
    return listToJson(this.logs.splice(0));
  }

  changes(player: number): string {
    return this.tracker.changes(this.clientOf(player));
  }

  playing(player: number): string {
    return listToJson(playingOn(this.clientOf(player)));
  }

  /** Without a player, on the server. */
  evaluate({ lua, player }: { lua: string; player?: number }): string {
    const space = player === undefined ? this.world.server : this.clientOf(player);
    const [first] = space.eval(lua);
    return toJson(first);
  }

  saves(): string {
    return toJson(this.world.store.export());
  }

  close(): string {
    this.world.stop(CLOSING_SECONDS, "warning");
    return this.saves();
  }

  /** A player gets a new client in each room. */
  private clientOf(player: number): Client {
    while (this.players[player - 1].successor) this.players[player - 1] = this.players[player - 1].successor!;
    return this.players[player - 1];
  }
}

export function createBridge(image: WorldImage, request: StartRequest): Bridge {
  return new Bridge(image, request);
}
