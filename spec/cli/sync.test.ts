import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { listFiles } from "../../lib/list-files";
import { inPackage } from "../../lib/package-root";
import { ENTRY_SCRIPT } from "../../scripts/game/opening-notice";
import { SETTINGS } from "../../src/content/settings";
import { entitiesOf, HAND, read, REAL, script, withChild } from "../lib/workspace/support";
import { gravehand } from "../support/command";
import {
  makeWorkspace,
  snapshot,
  stockDefaultGroup,
  temporaryFolder,
  writeFiles,
} from "../support/workspace";

function copyOfStock() {
  const root = temporaryFolder();
  const stock = join(REAL, "stock");
  for (const path of listFiles(stock)) writeFiles(root, { [path]: readFileSync(join(stock, path)) });
  return root;
}

describe("gravehand sync", () => {
  const workspaces = [
    ["a workspace of the tests' own", makeWorkspace],
    ...(REAL ? [["a real stock workspace", copyOfStock]] : []),
  ];

  it.each(workspaces)("installs the game into %s, and takes it out without a trace", (_name, prepare) => {
    const root = prepare();
    const before = snapshot(root);
    expect(gravehand("sync", root, "--dry-run").stdout).toMatch(
      /create +RootDesk\/MyDesk\/Gravehand\/.*SlayCombatManager\.mlua/,
    );
    expect(snapshot(root)).toEqual(before);

    expect(gravehand("sync", root)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Refresh before you save.*\n.*Reimport All\.\n$/),
    });
    expect(entitiesOf(read(root, HAND))).toHaveLength(7 + 21);
    const installed = snapshot(root, { times: true });
    expect(gravehand("sync", root).stdout).toContain("is up to date");
    expect(snapshot(root, { times: true })).toEqual(installed);

    expect(gravehand("sync", root, "--remove").status).toBe(0);
    expect(snapshot(root)).toEqual(before);
  });

  it("warns of an engine that is too old, and syncs all the same", () => {
    const root = makeWorkspace();
    writeFiles(root, { "Environment/config": '{"CoreVersion":"1.24.0.0"}' });
    expect(gravehand("sync", root)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Refresh before you save"),
      stderr: expect.stringContaining("the game needs 26.1 or later"),
    });
  });

  it.each([
    ["a script", { "RootDesk/MyDesk/Mine.mlua": script("Mine") }, true],
    ["a button", { [HAND]: withChild(stockDefaultGroup(), "DefaultGroup", "Shop") }, true],
    ["only Maker's stock scripts", { "RootDesk/MyDesk/UIPopup.mlua": script("UIPopup") }, false],
  ])("in a world with %s, says that the game opens by itself: %j", (_name, files, isSaid) => {
    expect(gravehand("sync", makeWorkspace(files), "--dry-run").stdout.includes("will open by itself")).toBe(
      isSaid,
    );
  });

  it("says no more of that once AutoStart is off in the inspector", () => {
    const root = makeWorkspace({ "RootDesk/MyDesk/Mine.mlua": script("Mine") });
    expect(gravehand("sync", root).stdout).toContain('"SETTINGS": { "AutoStart": false }');
    writeFiles(root, {
      [ENTRY_SCRIPT]: read(root, ENTRY_SCRIPT).replace("AutoStart = true", "AutoStart = false"),
    });
    expect(gravehand("sync", root).stdout).not.toContain("AutoStart");
  });

  it("has the same stock settings in the table as on the Logic", () => {
    const source = readFileSync(inPackage("src/components/gravehand.ts"), "utf8");
    const defaults = [...source.matchAll(/^ {2}(\w+): \w+ = (.*);$/gm)].map(([, name, text]) => [
      name,
      JSON.parse(text),
    ]);
    expect(Object.fromEntries(defaults)).toEqual(SETTINGS);
  });

  it("adds the probes with --probe, and drops them at the next plain sync", () => {
    const root = makeWorkspace();
    const probes = () => Object.keys(snapshot(root)).filter((path) => path.includes("Probe"));
    gravehand("sync", root, "--probe");
    expect(probes()).toContainEqual(expect.stringMatching(/GhProbe\.mlua$/));
    gravehand("sync", root);
    expect(probes()).toEqual([]);
  });

  it("refuses a folder that is no workspace in one line, and wrong usage with 2", () => {
    const { status, stderr } = gravehand("sync", temporaryFolder());
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^.*is not a Maker workspace.*\n$/)]);
    expect(gravehand("sync", makeWorkspace(), "--remove", "--probe").status).toBe(2);
  });
});
