import { type Callback, fail, type Packed, type Results } from "./core/lua";
import type { Random } from "./core/random";
import { type Action, Schedule } from "./core/schedule";
import type { Entity } from "./entities/entity";
import { EntityRegistry, scriptsUnder } from "./entities/registry";
import type { EntityTemplate } from "./image";
import { Sync } from "./net/sync";
import { Instance } from "./objects/instance";
import type { LogLevel } from "./options";
import { Lifecycle } from "./scripting/lifecycle";
import { ScriptLoader } from "./scripting/loader";
import { loadedModules, loadModule } from "./scripting/modules";
import { Tasks } from "./scripting/tasks";
import { Timers } from "./scripting/timers";
import { Tweens } from "./scripting/tweens";
import { REFERENCE_SCREEN, type Screen } from "./ui/screen";
import type { World } from "./world";

/** How long `call` plays on for a function that waits. */
const PATIENCE_SECONDS = 600;

/** The server, or one client. Each has its own scripts, entities and globals; they share nothing. */
export abstract class Space {
  screen: Screen = REFERENCE_SCREEN;
  /** False once the user has left or the server is down. */
  running = true;
  timeScale = 1;
  readonly startedAt: number;
  readonly random: Random;
  readonly schedule = new Schedule();
  readonly tasks: Tasks = new Tasks(this);
  readonly timers: Timers = new Timers(this);
  readonly scripts: ScriptLoader = new ScriptLoader(this);
  readonly lifecycle: Lifecycle = new Lifecycle(this);
  readonly entities: EntityRegistry = new EntityRegistry(this);
  readonly sync: Sync = new Sync(this);
  readonly mapsRoot: Entity;
  readonly tweens: Tweens = new Tweens();
  /** The events that anything here has listened for. The others need not be made. */
  readonly heard = new LuaSet<string>();
  /** Stands for all the entities of a model, for `@EventSender("Model", id)`. */
  readonly modelSenders = new LuaMap<string, Instance>();
  /** `/common`, in a world that has it. */
  readonly common?: Entity;
  readonly singletons = new LuaMap<string, Instance>();

  constructor(
    readonly world: World,
    readonly name: string,
    readonly isServer: boolean,
    maps: EntityTemplate[],
  ) {
    this.startedAt = this.now();
    this.random = world.random.fork();
    this.mapsRoot = this.entities.addRoot("maps", maps, true);
    const { common } = world.catalog.image;
    this.common = common && this.entities.addRootEntity(common, true);
  }

  now(): number {
    return this.world.store.clock.time;
  }

  after(seconds: number, action: Action): void {
    this.schedule.at(this.now() + seconds, action);
  }

  /** A Logic or an engine service, by its name without the underscore. */
  singleton(name: string): Instance | undefined {
    if (this.singletons.has(name)) return this.singletons.get(name);
    const objectType = this.world.catalog.findSingletonType(name);
    if (!objectType || this.world.engine.lacks(name)) return undefined;
    const instance = new Instance(objectType, this, this.world.settings.properties[name]);
    if (this.isServer) instance.watches = new LuaMap();
    this.singletons.set(name, instance);
    return instance;
  }

  frame(delta: number): void {
    this.schedule.runDue(this.now());
    this.tweens.update(delta * this.timeScale);
    this.lifecycle.update(delta * this.timeScale);
    this.entities.act(delta * this.timeScale);
    this.entities.sweep();
    this.sync.flush();
  }

  /** What scripts here know as `_Name`. */
  logic(name: string): object {
    return this.singleton(name)?.proxy ?? fail(`This world has no Logic or service named ${name}.`);
  }

  /** What scripts here get from `_EntityService:GetEntityByPath`. */
  entity(path: string): object | undefined {
    return this.entities.byPath(path)?.proxy;
  }

  /** A component on a user's player entity, as this space has it. */
  component(user: { player: Entity }, typeName: string): object | undefined {
    return this.entities.byId(user.player.id)?.component(typeName)?.proxy;
  }

  /** The exports of a linked module, such as `combat/fight`. */
  module(id: string): unknown {
    return this.call(() => loadModule(this, id))[0];
  }

  loadedModules(): string[] {
    return loadedModules(this);
  }

  /** Runs a function as a script would. If it waits, the world plays on until it returns. */
  call(body: Callback, ...args: unknown[]): Results {
    if (!this.running) fail(`Nothing can run on ${this.name}, which has stopped.`);
    const given = table.pack(...args) as Packed;
    const spreadable = body as (...args: unknown[]) => Results;
    let results = { n: 0 } as Packed;
    const task = this.tasks.run(() => {
      results = table.pack(...spreadable(...table.unpack(given, 1, given.n))) as Packed;
    });
    this.world.advanceUntil(() => coroutine.status(task) === "dead", PATIENCE_SECONDS);
    return table.unpack(results, 1, results.n);
  }

  /** Runs Lua, or a Lua expression, with the scripts' globals. The arguments arrive as `...`. */
  eval(code: string, ...args: unknown[]): Results {
    return this.call(this.scripts.compileEval(code), ...args);
  }

  roots(): Entity[] {
    return this.common ? [this.mapsRoot, this.common] : [this.mapsRoot];
  }

  start(): void {
    const scripts: Instance[] = this.world.catalog.activeLogics().map((name) => this.singleton(name)!);
    const roots = this.world.settings.lenient ? this.roots().reverse() : this.roots();
    for (const root of roots) scriptsUnder(root, scripts);
    this.lifecycle.begin(scripts);
  }

  /** Ends every script, and reports the repeating timers that outlive them. */
  stop(level: LogLevel): void {
    this.lifecycle.endAll();
    for (const leak of this.timers.leaks()) this.world.journal.write(this, level, leak);
  }
}
