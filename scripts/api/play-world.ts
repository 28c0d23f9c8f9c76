import { readFileSync } from "node:fs";
import { toLua } from "../../lib/emulator/host/lua-literal";
import { createNodeVm, withEmulator } from "../../lib/emulator/host/run-lua";
import { usualWorld } from "../project/stage";
import type { Player, Space, World, WorldOptions } from "./play";

type Call = <Result>(subject: string, method: string, ...args: unknown[]) => Result;

const PATIENCE_SECONDS = 30;
const USUAL_FPS = 60;

function spaceOf(call: Call, subject: string): Space {
  return { eval: (lua, ...args) => call(subject, "eval", lua, ...args) };
}

function playerOf(call: Call, userId: string): Player {
  const method =
    <Result>(name: keyof Player) =>
    (...args: unknown[]): Result =>
      call(userId, name, ...args);
  return {
    ...spaceOf(call, userId),
    userId,
    press: method("press"),
    hold: method("hold"),
    release: method("release"),
    click: method("click"),
    hover: method("hover"),
    drag: method("drag"),
    look: method("look"),
    texts: method("texts"),
    sees: method("sees"),
    canClick: method("canClick"),
    screenPointOf: method("screenPointOf"),
    leave: method("leave"),
  };
}

export async function playWorld({ folders, ...settings }: WorldOptions = {}): Promise<World> {
  const bridge = toLua(readFileSync(new URL("bridge.lua", import.meta.url), "utf8"));
  const program = `answer = assert(load(${bridge}, "=bridge"))(emulator, image, input)`;
  const vm = createNodeVm();
  vm.run(await withEmulator(program, { folders: folders ?? [await usualWorld()], input: settings }));
  const call: Call = (...args) =>
    JSON.parse(vm.run(`return answer(${args.map((arg) => toLua(arg)).join(", ")})`)) ?? undefined;
  return {
    server: spaceOf(call, "server"),
    join: (name, options) => playerOf(call, call("world", "join", name, options)),
    advance: (seconds) => call("world", "advance", seconds),
    advanceUntil(isDone, limit = PATIENCE_SECONDS) {
      for (let frames = limit * (settings.fps ?? USUAL_FPS); !isDone(); frames--) {
        if (frames <= 0) throw new Error(`It had not happened after ${limit} s of play.`);
        call("world", "step");
      }
    },
    logs: () => call("world", "logs"),
    errors: () => call("world", "errors"),
    stop: () => call("world", "stop"),
  };
}
