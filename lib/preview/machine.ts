import { toLua } from "../emulator/host/lua-literal";
import type { LuaVm } from "../emulator/host/vm";
import type { LogEntry, SceneChanges, StartRequest, StepRequest } from "../emulator/runtime/scene/format";
import type { Manifest } from "./manifest";

const START = `
local runtime, image, request = ...
BRIDGE = load(runtime, "=emulator")().createBridge(load(image, "=world")(), load(request)())`;
const CALL = `
local method, request = ...
return BRIDGE[method](BRIDGE, load(request)())`;

/** The emulator on the embedded Lua VM. Requests go in as Lua literals, and answers come back as JSON. */
export class Machine {
  constructor(
    private readonly vm: LuaVm,
    { runtime, image }: Pick<Manifest, "runtime" | "image">,
    request: StartRequest,
  ) {
    vm.run(START, runtime, image, `return ${toLua(request)}`);
  }

  /** Returns what was logged meanwhile. */
  step(request: StepRequest): LogEntry[] {
    return this.call("step", request);
  }

  changes(player: number): SceneChanges {
    return this.call("changes", player);
  }

  evaluate(lua: string, player?: number): unknown {
    return this.call("evaluate", { lua, player });
  }

  saves(): object {
    return this.call("saves");
  }

  /** Every player leaves, which is when scripts save. Returns the saves after that. */
  close(): object {
    return this.call("close");
  }

  private call<Answer>(method: string, request?: unknown): Answer {
    return JSON.parse(this.vm.run(CALL, method, `return ${toLua(request)}`));
  }
}
