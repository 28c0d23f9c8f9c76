import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkFolder } from "../../../lib/checker/check-folder";
import { runLua } from "../../../lib/emulator/host/run-lua";
import { PACKAGE_ROOT } from "../../../lib/package-root";
import { probeFiles } from "../../../lib/probe/probe-files";
import { ROLL_CALL_SECONDS } from "../../../lib/probe/roll-call";
import { folderOf } from "../mlua/support";

const PLAY = `
local world = emulator.createWorld(image, { tolerateErrors = true, fps = 30 })
local ann = world:join("Ann")
for _, key in ipairs(input.keys) do ann:press(key) end
world:advance(input.seconds)
return table.concat(world.logs, "\\n")`;

const NAMES = [...probeFiles().values()]
  .flatMap((file) => [...String(file).matchAll(/self:Call\("(\w+)"/g)])
  .map(([, name]) => name);

/** What the console shows after a play, without the probes that Maker is taken to have refused. */
async function play(keys, refused = []) {
  const files = [...probeFiles()].filter(
    ([path]) => !refused.some((name) => path.endsWith(`GhProbe${name}.mlua`)),
  );
  const folders = [folderOf(Object.fromEntries(files))];
  return runLua(PLAY, { folders, input: { keys, seconds: ROLL_CALL_SECONDS + 1 } });
}

describe("the probes", () => {
  it("pass the checker", () => {
    expect(checkFolder(folderOf(Object.fromEntries(probeFiles())))).toEqual([]);
  });

  it("are the same bytes each time", () => {
    expect([...probeFiles()].join()).toBe([...probeFiles()].join());
  });

  it("print one line each in the emulator", async () => {
    const lines = [...(await play(["Tab", "Escape"])).matchAll(/\[probe\] (PASS|FAIL) (\w+)/g)];
    expect(lines.map(([, , name]) => name).sort()).toEqual(NAMES);
    // These read the clock, or need Maker's fonts or pictures.
    const beyondTheEmulator = ["LuaSpeed", "RichText", "PictureSize"];
    const failed = lines.filter(([, verdict]) => verdict === "FAIL").map(([, , name]) => name);
    expect(failed.filter((name) => !beyondTheEmulator.includes(name))).toEqual([]);
  });

  it("name a probe that did not load, and one that kept silent", async () => {
    const output = await play(["Tab"], ["ManySprites"]);
    expect(output).toContain("FAIL ManySprites: did not load");
    expect(output).toContain("FAIL EscapeKey: loaded, but gave no answer");
    expect(output).toMatch(new RegExp(`\\d+ of ${NAMES.length} passed`));
  });

  it("are each explained in the manual", () => {
    const manual = readFileSync(join(PACKAGE_ROOT, "docs/assumptions.md"), "utf8");
    expect([...manual.matchAll(/^\| `(\w+)` +\|/gm)].map(([, name]) => name).sort()).toEqual(NAMES);
  });
});
