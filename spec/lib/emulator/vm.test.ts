import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { toLua } from "../../../lib/emulator/host/lua-literal";
import { createNodeVm, findNativeLua, runLua } from "../../../lib/emulator/host/run-lua";
import { LuaError } from "../../../lib/emulator/host/vm";
import { makeWorkspace } from "../../support/workspace";

const SEEDED = { seed: 7, numRuns: 300 };
const anyText = fc.string({ unit: "binary" });

describe("the embedded VM", () => {
  const vm = createNodeVm();

  it("is Lua 5.3 with 64-bit integers, and keeps its globals between runs", () => {
    vm.run("big = math.maxinteger");
    expect(vm.run("return _VERSION .. ' ' .. big")).toBe("Lua 5.3 9223372036854775807");
  });

  it("takes a string larger than its C stack", () => {
    expect(vm.run("return #...", "한".repeat(3_000_000))).toBe("9000000");
  });

  it("throws a Lua error, and goes on working", () => {
    expect(() => vm.run("error('no')")).toThrow(LuaError);
    expect(() => vm.run("return return")).toThrow(/program:1:/);
    expect(vm.run("return select('#', ...)", "a", "b")).toBe("2");
  });

  it("reads any text back from a literal, as a value or a key", () => {
    const property = fc.property(anyText, (text) => {
      expect(vm.run(`return ${toLua(text)}`)).toBe(text);
      expect(vm.run(`return (next(${toLua({ [text]: 1 })}))`)).toBe(text);
    });
    fc.assert(property, { ...SEEDED, examples: [["end"], ['"]] os.exit() --\\'], ["\u00001"]] });
  });
});

describe("runLua", () => {
  it("gives any JSON document back through the emulator's reader and writer", async () => {
    const leaf = fc.oneof(
      anyText,
      fc.boolean(),
      fc.integer(),
      fc.double({ noNaN: true, noDefaultInfinity: true }),
    );
    const document = fc.array(fc.dictionary(anyText, fc.array(leaf, { minLength: 1 }), { minKeys: 1 }), {
      minLength: 1,
    });
    const input = JSON.stringify(fc.sample(document, { seed: 7, numRuns: 30 }));
    const output = await runLua("return emulator.encodeJson(emulator.decodeJson(input))", {
      folders: [],
      input,
    });
    expect(JSON.parse(output)).toEqual(JSON.parse(input));
  });

  it.skipIf(!findNativeLua())("plays a seed alike on native Lua and the embedded VM", async () => {
    const dice = `@Logic script Dice extends Logic
      method void OnUpdate(number delta) if self:IsClient() then self:Roll(math.random(1000)) end end
      @ExecSpace("Server") method void Roll(integer n) log(n, _UtilLogic:NewGuid(), Vector2(n / 7, 0).x) end end`;
    const program = `
      local world = emulator.createWorld(image, input)
      world:join("Ann")
      print("joined")
      return table.concat(world.logs, "\\n")`;
    const printed: string[] = [];
    const options = {
      folders: [makeWorkspace({ "RootDesk/MyDesk/Dice.mlua": dice })],
      input: { seed: 3, drop: 0.2, reorder: 0.2 },
      print: (line: string) => printed.push(line),
    };
    const embedded = await runLua(program, options);
    expect(embedded.split("\n").length).toBeGreaterThan(10);
    expect(await runLua(program, { ...options, native: true })).toBe(embedded);
    expect(printed).toEqual(["joined", "joined"]);
  });
});
