import wasmAddress from "lua-wasm-bindings/dist/glue/glue-lua-5.3.6.wasm?url";
import { luaLiteral } from "../../emulator/host/lua-literal";
import { LuaVm } from "../../emulator/host/vm";
import type { LogEntry, SceneChanges, StartRequest, StepRequest } from "../../emulator/runtime/scene/format";
import type { Manifest } from "../manifest";

const BOOT = `
local runtime, image = ...
Bridge, IMAGE = assert(load(runtime, "=emulator"))().Bridge, assert(load(image, "=world"))()
return ""`;

/** The emulator on the embedded Lua VM. Requests go in as Lua literals, and answers come back as JSON. */
export class Machine {
  private constructor(private readonly vm: LuaVm) {}

  static async start({ runtime, image }: Manifest, request: StartRequest): Promise<Machine> {
    const wasmBinary = new Uint8Array(await (await fetch(wasmAddress)).arrayBuffer());
    const vm = new LuaVm({ wasmBinary, print: console.log });
    vm.run(BOOT, runtime, image);
    vm.run(`BRIDGE = load(...)() return ""`, `return Bridge(IMAGE, ${luaLiteral(request)})`);
    return new Machine(vm);
  }

  /** Returns what was logged meanwhile. */
  step(request: StepRequest): LogEntry[] {
    return this.call("step", request);
  }

  changes(player: number): SceneChanges {
    return this.call("changes", player);
  }

  evaluate(lua: string, player: number | undefined): unknown {
    return this.call("evaluate", { lua, player });
  }

  saves(): object {
    return this.call("saves");
  }

  /** Every player leaves, which is when scripts save. */
  close(): void {
    this.call("close");
  }

  private call<Answer>(method: string, request: unknown = {}): Answer {
    return JSON.parse(this.vm.run("return load(...)()", `return BRIDGE:${method}(${luaLiteral(request)})`));
  }
}
