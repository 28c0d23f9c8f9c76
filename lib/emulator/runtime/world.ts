import type { Client, User } from "./client";
import { fail, sortedKeys } from "./core/lua";
import { Random } from "./core/random";
import { TIME_TOLERANCE } from "./core/schedule";
import { EngineVersion } from "./engine-version";
import type { Entity } from "./entities/entity";
import { worldPlacement } from "./entities/placement";
import { childNamed } from "./entities/registry";
import { destroy, placeAt, spawn } from "./entities/spawning";
import type { WorldImage } from "./image";
import { Journal } from "./journal";
import { Calls } from "./net/calls";
import { Replication } from "./net/replication";
import { raise } from "./objects/events";
import { DEFAULT_SETTINGS, type JoinOptions, type LogLevel, type Settings } from "./options";
import { Player } from "./play/player";
import { type Room, staticRoom } from "./rooms";
import { type Catalog, catalogOf } from "./scripting/catalog";
import { Server } from "./server";
import { Store } from "./storage/store";
import { vector3 } from "./values/vectors";

export const SETTLE_SECONDS = 0.5;
const DEFAULT_PATIENCE_SECONDS = 30;

function userNamed(nickname: string, { userId, profileCode }: JoinOptions): User {
  let hash = 0;
  for (const index of $range(1, nickname.length))
    hash = (hash * 131 + string.byte(nickname, index)) % 999999999989;
  return {
    id: userId ?? string.format("20372%012d", hash),
    nickname,
    profileCode: profileCode ?? string.format("%010X", hash),
  };
}

/** One server and its clients. */
export class World {
  readonly settings: Settings;
  readonly catalog: Catalog;
  readonly engine: EngineVersion;
  readonly random: Random;
  readonly store: Store;
  readonly room: Room;
  readonly instanceId: string;
  readonly journal: Journal;
  readonly logs: string[];
  readonly errors: string[];
  readonly calls: Calls;
  readonly replication: Replication = new Replication(this);
  readonly server: Server;
  /** Replaced, never changed, so that a user may leave in the middle of a frame. */
  clients: readonly Client[] = [];

  constructor(image: WorldImage, options: Partial<Settings> = {}, room?: Room) {
    this.settings = { ...DEFAULT_SETTINGS, ...options };
    this.catalog = catalogOf(image);
    this.engine = new EngineVersion(
      options.without ?? image.without,
      options.coreVersion ?? image.coreVersion,
    );
    this.random = new Random(this.settings.seed);
    this.store = options.store ?? new Store({ seed: this.settings.seed });
    this.instanceId = room?.home.instanceId ?? `instance${++this.store.clock.instances}`;
    this.room = room ?? staticRoom(this);
    this.journal = room?.home.journal ?? new Journal(this.settings);
    this.logs = this.journal.logs;
    this.errors = this.journal.errors;
    this.calls = new Calls(this);
    for (const name of sortedKeys(this.settings.properties)) {
      this.catalog.checkInspectorValues(name, this.settings.properties[name]!);
    }
    this.server = new Server(this);
    this.store.clock.worlds = [...this.store.clock.worlds, this];
    if (room) return;
    for (const fault of image.faults) this.journal.write(this.server, "error", fault);
    if (this.settings.begin) this.server.start();
    this.journal.check();
  }

  clientOf(userId: string): Client | undefined {
    return this.clients.find((client) => client.user.id === userId);
  }

  join(nickname: string, options: JoinOptions = {}): Player {
    const user = userNamed(nickname, options);
    if (!this.server.running) fail(`${nickname} cannot join: the server is down.`);
    if (this.clientOf(user.id)) fail(`${nickname} is already on this server.`);
    const client = this.admit(user, options);
    this.advance(options.settle ?? SETTLE_SECONDS);
    return client;
  }

  /** Gives a user a client and a player entity, on the named map or on the first. */
  admit(user: User, options: JoinOptions, mapName?: string): Player {
    this.server.entities.sweep();
    const player = this.spawnPlayer(user, mapName);
    const client = new Player(this, user, player, options);
    this.clients = [...this.clients, client];
    // The player's own scripts may call their client at once.
    this.server.entities.begin(player);
    this.replication.catchUp(client);
    // What the server does on hearing of the user reaches their client only after its scripts have begun.
    this.announce("UserEnterEvent", user);
    if (!options.silent) client.start();
    return client;
  }

  /** Calls still on their way from the user are lost. */
  disconnect(client: Client): void {
    if (!client.running) return;
    client.running = false;
    this.announce("UserLeaveEvent", client.user);
    const player = this.server.entities.byId(client.player.id);
    if (player) destroy(player);
    // Released games look the user up in their player's OnEndPlay.
    if (this.settings.lenient) this.server.entities.sweep();
    this.clients = this.clients.filter((other) => other !== client);
  }

  /**
   * An orderly end, as by Maker's Stop: the users leave, and every script gets OnEndPlay and OnDestroy. No script that
   * waits goes on after `grace` seconds. Storage requests that have been sent still land.
   */
  stop(grace = 0, leaks: LogLevel = "error"): void {
    if (!this.server.running) return;
    for (const key of sortedKeys(this.room.others)) this.room.others[key]!.stop(grace, leaks);
    for (const client of this.clients) {
      client.stop(leaks);
      this.disconnect(client);
    }
    this.advance(grace);
    this.server.entities.sweep();
    this.server.stop(leaks);
    this.kill();
    this.journal.check();
  }

  /** A crash: no script hears of it. Storage requests that have been sent still land. */
  kill(): void {
    for (const [, room] of pairs(this.room.others)) room.kill();
    for (const space of [this.server, ...this.clients]) space.running = false;
    this.clients = [];
    this.store.clock.worlds = this.store.clock.worlds.filter((world) => world !== this);
  }

  /** One frame of this world alone, for the clock to call. */
  frame(delta: number): void {
    if (this.server.running) this.server.frame(delta);
    for (const client of this.clients) if (client.running) client.frame(delta);
  }

  /** One frame, on every server that shares the store. */
  step(delta: number = 1 / this.settings.fps): void {
    const { clock } = this.store;
    clock.step(delta);
    for (const world of clock.worlds) world.journal.check();
  }

  advance(seconds: number, fps: number = this.settings.fps): void {
    this.journal.check();
    for (let frames = math.ceil(seconds * fps - TIME_TOLERANCE); frames > 0; frames--) this.step(1 / fps);
  }

  /** Plays until something holds, and gives the seconds that it took. */
  advanceUntil(isDone: () => unknown, limit: number = DEFAULT_PATIENCE_SECONDS): number {
    const start = this.server.now();
    this.journal.check();
    while (!isDone()) {
      if (this.server.now() - start > limit) fail(`It did not happen within ${limit} seconds of play.`);
      this.step();
    }
    return this.server.now() - start;
  }

  private spawnPlayer(user: User, mapName = ""): Entity {
    const { mapsRoot } = this.server;
    const map = childNamed(mapsRoot, mapName) ?? mapsRoot.children()[0];
    const start = map.children().find((entity) => entity.component("SpawnLocationComponent") !== undefined);
    const prepare = (player: Entity): void => {
      if (start) placeAt(player, vector3(worldPlacement(start).x, worldPlacement(start).y, 0));
      const identity = player.component("PlayerComponent")!;
      identity.set("UserId", user.id);
      identity.set("Nickname", user.nickname);
      identity.set("ProfileCode", user.profileCode);
      player.component("NameTagComponent")?.set("Name", user.nickname);
    };
    return spawn(this.catalog.image.player, user.id, map, prepare, false);
  }

  private announce(eventName: string, user: User): void {
    raise(this.server.singleton("UserService")!, eventName, {
      UserId: user.id,
      ProfileCode: user.profileCode,
    });
  }
}
