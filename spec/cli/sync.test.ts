import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { listFiles } from "../../lib/list-files";
import { entitiesOf, HAND, read, REAL } from "../lib/workspace/support";
import { gravehand } from "../support/command";
import { makeWorkspace, snapshot, temporaryFolder, writeFiles } from "../support/workspace";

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
