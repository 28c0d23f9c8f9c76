import type { Callback } from "../core/lua";
import type { Component, Entity } from "../entities/entity";
import type { Instance } from "../objects/instance";
import { findDeclared } from "../objects/object-type";
import type { Space } from "../space";
import { connectHandlers } from "./handlers";
import { isIgnoredIn } from "./methods";

interface Running {
  script: Instance;
  order: number;
  disconnect: Callback;
  onUpdate?: Callback;
  /** Absent while the script is disabled and has never been enabled. */
  begun?: boolean;
  /** An OnBeginPlay that is still waiting, which holds back OnUpdate. */
  beginning?: LuaThread;
}

function callbackOf(script: Instance, name: string): Callback | undefined {
  const declared = findDeclared(script.engineType, name);
  return declared && !isIgnoredIn(script, declared.method) ? script.values[name] : undefined;
}

/** Runs one of a script's lifecycle methods, if it has it on this side. */
export function notify(script: Instance, name: string, ...args: unknown[]): LuaThread | undefined {
  const callback = script.state === "gone" ? undefined : callbackOf(script, name);
  return callback && script.space.tasks.run(callback, script.proxy, ...args);
}

export function isEnabled(script: Instance): boolean {
  const { entity } = script as Partial<Component>;
  return script.state === "alive" && (!entity || (script.values.Enable && entity.inHierarchy("Enable")));
}

function mapOf(script: Instance): Entity | undefined {
  return (script as Partial<Component>).entity?.map();
}

export function notifyOfMap(script: Instance, name: string): void {
  const map = mapOf(script);
  if (map) notify(script, name, map.proxy);
}

/** Begins, updates and ends the scripts of one space. */
export class Lifecycle {
  private readonly running = new LuaMap<Instance, Running>();
  /** Those that may have something to do in a frame. Logics update before components. */
  private logics: Running[] = [];
  private components: Running[] = [];
  private count = 0;

  constructor(private readonly space: Space) {}

  /** The platform promises no order among them, so each stage takes a seeded shuffle. */
  begin(scripts: Instance[]): void {
    const { random, world } = this.space;
    // Released games lean on the order in which their scripts stand.
    const ordered = (): Instance[] => (world.settings.lenient ? scripts : random.shuffle(scripts));
    for (const script of ordered()) notify(script, "OnInitialize");
    const entries = ordered().map((script): Running => {
      const onUpdate = callbackOf(script, "OnUpdate");
      return { script, order: ++this.count, disconnect: connectHandlers(script), onUpdate };
    });
    for (const entry of entries) this.running.set(entry.script, entry);
    // Released games also expect their Logics and UI, which stand first, to have begun before a map is entered.
    const firstOnMap = world.settings.lenient
      ? scripts.find((script) => mapOf(script) !== undefined)
      : entries[0]?.script;
    for (const entry of entries) {
      if (entry.script === firstOnMap) for (const script of scripts) notifyOfMap(script, "OnMapEnter");
      // They also call the scripts of closed windows, which works only if those have begun.
      if (world.settings.lenient ? entry.script.state === "alive" : isEnabled(entry.script))
        this.beginPlay(entry);
      if (entry.begun && !entry.onUpdate) continue;
      (entry.script.engineType.kind === "Logic" ? this.logics : this.components).push(entry);
    }
  }

  update(delta: number): void {
    this.updateAll(this.logics, delta);
    this.updateAll(this.components, delta);
  }

  end(components: Instance[]): void {
    for (const component of components) component.revive();
    const scripts = components.filter((component) => this.running.has(component));
    if (scripts.length === 0) return;
    for (const script of scripts) notifyOfMap(script, "OnMapLeave");
    for (const script of scripts) if (this.running.get(script)!.begun) notify(script, "OnEndPlay");
    for (const script of scripts) {
      notify(script, "OnDestroy");
      this.running.get(script)!.disconnect();
      this.running.delete(script);
    }
    this.components = this.components.filter(({ script }) => this.running.has(script));
  }

  /** Components end before Logics, and each in the reverse of the order in which they began. */
  endAll(): void {
    const entries: Running[] = [];
    for (const [, entry] of this.running) entries.push(entry);
    table.sort(entries, (a, b) => a.order > b.order);
    const scripts = entries.map(({ script }) => script);
    this.end(scripts.filter(({ engineType }) => engineType.kind !== "Logic"));
    this.end(scripts.filter(({ engineType }) => engineType.kind === "Logic"));
  }

  private beginPlay(entry: Running): void {
    entry.begun = true;
    entry.beginning = notify(entry.script, "OnBeginPlay");
  }

  /** A script that begins during the frame gets its first update in the next. */
  private updateAll(entries: Running[], delta: number): void {
    for (const index of $range(0, entries.length - 1)) {
      const entry = entries[index];
      if (!isEnabled(entry.script)) continue;
      if (!entry.begun) this.beginPlay(entry);
      if (entry.beginning && coroutine.status(entry.beginning) !== "dead") continue;
      entry.beginning = undefined;
      if (entry.onUpdate) this.space.tasks.run(entry.onUpdate, entry.script.proxy, delta);
    }
  }
}
