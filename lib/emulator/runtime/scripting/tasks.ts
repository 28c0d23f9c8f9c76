import { type Callback, fail, type Results } from "../core/lua";
import { describe } from "../objects/object-type";
import type { Space } from "../space";
import { isBudgetSpent, renewBudget, watch } from "./runaway";
import { describeError } from "./trace";

let latest: Space | undefined;

/** The space whose script is running, or ran last. A small value, such as an EntityRef, has none of its own. */
export function runningSpace(): Space {
  return latest ?? fail("This works only inside play: call it through eval or call.");
}

/** Each engine callback is a call chain of its own: `wait` suspends only that chain, and an error ends only it. */
export class Tasks {
  current?: LuaThread;
  /** Measured on the server only. */
  cpuSeconds = 0;
  /** Whether a chain has been stopped for never waiting. */
  hasRunAway = false;

  constructor(private readonly space: Space) {}

  /** Returns when the chain ends or first waits. */
  run(body: Callback, ...args: unknown[]): LuaThread {
    const thread = coroutine.create(body);
    this.resume(thread, ...args);
    return thread;
  }

  /** Suspends the running chain until `start` calls the function that it is given, whose arguments are the results. */
  suspend(start: (wake: Callback) => void): Results {
    const thread = this.current;
    if (!thread || thread !== coroutine.running()[0])
      fail("A script can wait only inside play: call it through eval or call.");
    if (!coroutine.isyieldable()) fail("A script cannot wait inside a callback of sort or gsub.");
    start((...results: unknown[]) => this.resume(thread, ...results));
    return coroutine.yield();
  }

  /** Runs a script's function as a chain of its own, and gives its result unless it waited or failed. */
  ask(body: Callback, ...args: unknown[]): unknown {
    let answer: unknown;
    this.run((...given: unknown[]) => void (answer = body(...given)), ...args);
    return answer;
  }

  wait(seconds: unknown): void {
    if (typeof seconds !== "number" || seconds !== seconds)
      fail(`wait takes seconds, but got ${describe(seconds)}.`);
    this.suspend((wake) => this.space.after(seconds, wake));
  }

  private resume(thread: LuaThread, ...args: unknown[]): void {
    const { space, current: outer } = this;
    if (!space.running && !outer) return;
    const { settings } = space.world;
    const startedAt = space.isServer && !outer ? os.clock() : undefined;
    if (settings.loopLimit !== false) {
      if (!outer) renewBudget(settings.loopLimit);
      else if (isBudgetSpent()) return;
      watch(thread);
    }
    const interrupted = latest?.tasks.current ? latest : space;
    this.current = thread;
    latest = space;
    const [succeeded, problem] = coroutine.resume(thread, ...args);
    latest = interrupted;
    this.current = outer;
    if (startedAt !== undefined) this.cpuSeconds += os.clock() - startedAt;
    if (!succeeded) this.report(thread, problem);
  }

  private report(thread: LuaThread, problem: unknown): void {
    const { settings, journal, catalog } = this.space.world;
    const hasRunAway = settings.loopLimit !== false && isBudgetSpent();
    this.hasRunAway ||= hasRunAway;
    // The outer chain is stopped too, but not before it has reported this one.
    const outer = hasRunAway ? this.current : undefined;
    if (outer) debug.sethook();
    journal.write(this.space, "error", describeError(catalog, thread, problem));
    if (outer) watch(outer);
  }
}
