import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkFolder } from "../../../lib/checker/check-folder";
import { runLua } from "../../../lib/emulator/host/run-lua";
import { PACKAGE_ROOT } from "../../../lib/package-root";
import { probeFiles } from "../../../lib/probe/probe-files";
import { ROLL_CALL_SECONDS } from "../../../lib/probe/roll-call";
import { folderOf } from "../mlua/support";

const PLAY = `
local world = emulator.createWorld(image, { tolerateErrors = true, fps = 30 })
world:join("Ann")
world:advance(input.seconds)
return table.concat(world.logs, "\\n")`;

const NAMES = [...probeFiles().values()]
  .flatMap((file) => [...String(file).matchAll(/self:Call\("(\w+)"/g)])
  .map(([, name]) => name);

/** What the console shows after a play, with other texts for some probes. An empty one is a probe that Maker refused. */
async function play(replaced: Record<string, string> = {}) {
  const files = [...probeFiles()]
    .map(([path, text]) => [path, replaced[basename(path, ".mlua")] ?? text])
    .filter(([, text]) => text !== "");
  const folders = [folderOf(Object.fromEntries(files))];
  return runLua(PLAY, { folders, input: { seconds: ROLL_CALL_SECONDS + 1 } });
}

describe("the probes", () => {
  it("pass the checker", () => {
    expect(checkFolder(folderOf(Object.fromEntries(probeFiles())))).toEqual([]);
  });

  it("are the same bytes each time", () => {
    expect([...probeFiles()].join()).toBe([...probeFiles()].join());
  });

  it("print one line each in the emulator", async () => {
    const lines = [...(await play()).matchAll(/\[probe\] (PASS|FAIL) (\w+)/g)];
    expect(lines.map(([, , name]) => name).sort()).toEqual(NAMES);
    const failed = lines.filter(([, verdict]) => verdict === "FAIL").map(([, , name]) => name);
    // LuaSpeed reads the clock.
    expect(failed.filter((name) => name !== "LuaSpeed")).toEqual([]);
  });

  it("name a probe that did not load, and one that kept silent", async () => {
    const output = await play({
      GhProbeManySprites: "",
      GhProbeDoubles: "@Logic\nscript GhProbeDoubles extends Logic\nend",
    });
    expect(output).toContain("FAIL ManySprites: did not load");
    expect(output).toContain("FAIL Doubles: loaded, but gave no answer");
    expect(output).toMatch(new RegExp(`\\d+ of ${NAMES.length} passed`));
  });

  it("are each explained in the manual", () => {
    const manual = readFileSync(join(PACKAGE_ROOT, "docs/assumptions.md"), "utf8");
    expect([...manual.matchAll(/^\| `(\w+)` +\|/gm)].map(([, name]) => name).sort()).toEqual(NAMES);
  });
});
