import { describe, expect, it } from "vitest";
import { playHeadless } from "../../../lib/emulator/host/headless";
import { unloadableInMaker } from "../../../lib/emulator/host/image";
import { folderOf, inMethod, logic } from "../mlua/support";

async function play(script: string, options = {}) {
  const lines: string[] = [];
  const print = (line: string) => lines.push(line);
  const folder = folderOf({ "Bell.mlua": script });
  const isClean = await playHeadless(folder, { players: 0, seed: 1, print, printErr: print, ...options });
  return { isClean, lines };
}

describe("a headless run", () => {
  it("takes mLua's own statements in the eval, and keeps their lines", async () => {
    const code = "\nlocal n = 0 for i = 1, 3 do if i == 2 then continue end n += i end\nlog_error(n)";
    expect((await play(logic(""), { eval: code })).lines).toEqual(["error: eval:3: 4"]);
  });

  it("gives scripts the world's id", async () => {
    const { lines } = await play(logic(""), { eval: "log(Environment.WorldId)", worldId: "abc" });
    expect(lines).toEqual(["abc"]);
  });

  it("breaks off a pattern match that never ends, and names its line", async () => {
    const script = inMethod('string.find(("a"):rep(200), (".-"):rep(20) .. "b")');
    expect(await play(script, { eval: "_Bell:Run()", patience: 1 })).toEqual({
      isClean: false,
      lines: [expect.stringMatching(/Bell\.mlua:4: This script ran too long/)],
    });
  });

  it("does not blame a script for time in which the machine was busy, and shows each line once", async () => {
    const lines: string[] = [];
    const print = (line: string) => {
      lines.push(line);
      if (line === "one") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2000);
    };
    const { isClean } = await play(logic(""), { eval: 'log("one") log("two")', patience: 1, print });
    expect({ isClean, lines }).toEqual({ isClean: true, lines: ["one", "two"] });
  });

  it("ends at a runaway OnUpdate, and does not repeat it in every frame", async () => {
    const hoard = 'local all, piece = {}, ("x"):rep(1e5) while true do all[#all + 1] = piece .. #all end';
    const { lines } = await play(logic(`method void OnUpdate(number delta) ${hoard} end`), { seconds: 60 });
    expect(lines).toEqual([expect.stringMatching(/Bell\.mlua:3: This script took over 256 MB/)]);
  });

  it("shows an error that comes back in every frame ten times", async () => {
    const { lines } = await play(logic('method void OnUpdate(number delta) error("again") end'), {
      seconds: 1,
    });
    expect(lines.filter((line) => line.endsWith("again"))).toHaveLength(10);
    expect(lines.at(-1)).toContain("Further repeats are not shown");
  });

  it.each([
    ['@ExecSpace("server") method void Pay() end', 'cannot have the ExecSpace "server"'],
    ['@ExecSpace("Server") method void OnBeginPlay() end', 'cannot have the ExecSpace "Server"'],
    ['property integer Rings = "two"', "its default is a string"],
    ["method void Pay() end method void Pay() end", "already declared"],
    ['@EventSender("Self") handler Hear() end', "takes one event"],
  ])("reports and leaves out a script with %s", async (member, reason) => {
    const { isClean, lines } = await play(logic(member), { eval: "log(_Bell == nil)" });
    expect(isClean).toBe(false);
    expect(lines[0]).toMatch(new RegExp(`Bell\\.mlua:3: .*${reason}`));
    expect(lines.at(-1)).toBe("true");
  });

  it("knows what Lua runs but Maker would not load", () => {
    const faultsIn = (body: string) => unloadableInMaker(folderOf({ "Bell.mlua": inMethod(body) }));
    expect(faultsIn("local handler = 1")).toEqual([
      expect.stringMatching(/Bell\.mlua:4: 'handler' is reserved/),
    ]);
    expect(faultsIn("local listener = 1")).toEqual([]);
  });
});
