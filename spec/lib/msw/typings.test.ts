import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { engineApi } from "../../../lib/msw/api";
import { readWorkspaceApi } from "../../../lib/msw/declarations";
import { generateTypings } from "../../../lib/msw/typings";
import { PACKAGE_ROOT } from "../../../lib/package-root";
import { folderOf } from "../mlua/support";

const DECLARATIONS = {
  "Environment/config": '{"CoreVersion":"27.0.0.0"}',
  "Environment/Bag.d.mlua": "@Misc script Bag<V> method table ToTable() end end",
  "Environment/Tone.d.mlua": "@Enum script Tone member Low = -1 end",
  "Environment/Spot.d.mlua": `@Misc script Spot
    static readonly property Spot zero
    constructor Spot(float x = 0) end
    static method Spot Between(Spot default, any... more) end
    static operator Spot Addition(Spot left, Spot right) end
  end`,
  "Environment/BellService.d.mlua": `@Service script BellService
    ---@deprecated
    method int32, Bag<Tone> ListAndWait(func<string, table<Spot>> -> boolean keep) end
    @ExecSpace("Client") method void Ring(Hidden how) end
  end`,
};

describe("the typings", () => {
  it("that ship are the ones that the table of signatures gives", () => {
    expect(readFileSync(join(PACKAGE_ROOT, "lib/msw/engine.d.ts"), "utf8")).toBe(
      generateTypings(engineApi()),
    );
  });

  it.each([
    "CoreVersion 27.0.0.0",
    "declare class Bag<V> {",
    "ToTable(): V[];",
    "static readonly Low: Tone;",
    "static readonly zero: Spot;",
    "constructor(x?: number);",
    "static Between(this: void, default_: Spot, ...more: Array<any>): Spot;",
    "readonly add: LuaAdditionMethod<Spot, Spot>;",
    "/** Suspends its caller. @deprecated */ ListAndWait(",
    "(keep: (this: void, arg1: string, arg2: Array<Spot>) => boolean): LuaMultiReturn<[integer, Bag<Tone>]>;",
    "Ring(how: any, targetUser",
    "declare const _BellService: BellService;",
  ])("of a workspace hold %s", (line) => {
    expect(generateTypings(readWorkspaceApi(folderOf(DECLARATIONS)))).toContain(line);
  });

  it("name the file and the place of a broken declaration", () => {
    const workspace = folderOf({ "Environment/Bad.d.mlua": "@Misc\nscript" });
    expect(() => readWorkspaceApi(workspace)).toThrow(/Bad\.d\.mlua:2:7: Expected the script's name/);
  });
});
