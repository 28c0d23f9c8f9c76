import { type Callback, type Fields, fail, withMetatable } from "../core/lua";
import type { ScriptImage } from "../image";
import type { Space } from "../space";
import { createGlobals } from "./globals";
import { baseCaller } from "./methods";
import { loadModule } from "./modules";

interface ScriptCode {
  defaults: Record<string, Callback | undefined>;
  bodies: Record<string, Callback>;
}

/** One space's copy of the scripts' code, bound to that space's globals. */
export class ScriptLoader {
  private readonly loaded = new LuaMap<ScriptImage, ScriptCode>();
  private globals?: Fields;
  private evalGlobals?: Fields;

  constructor(private readonly space: Space) {}

  codeOf(script: ScriptImage): ScriptCode {
    if (!this.loaded.has(script)) {
      const { catalog } = this.space.world;
      const callBase = baseCaller(catalog.scriptType(script).parent);
      this.loaded.set(script, catalog.chunkOf(script)(this.scriptGlobals(), callBase) as ScriptCode);
    }
    return this.loaded.get(script)!;
  }

  /** Statements or one expression. Unlike a script it has `module(id)`, and may keep globals, which only later evals see. */
  compileEval(code: string): Callback {
    const globals = (this.evalGlobals ??= withMetatable(
      { module: (id: string) => loadModule(this.space, id) },
      { __index: this.scriptGlobals() },
    ));
    const [expression] = load(`return ${code}`, "=eval", "t", globals);
    const [statements, problem] = load(code, "=eval", "t", globals);
    return expression ?? statements ?? (() => fail(problem!));
  }

  private scriptGlobals(): Fields {
    return (this.globals ??= createGlobals(this.space));
  }
}
