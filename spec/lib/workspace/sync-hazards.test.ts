import fs, { existsSync, rmSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { basename, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { carryOut } from "../../../lib/workspace/sync/apply";
import { planRemoval, planSync } from "../../../lib/workspace/sync/plan-sync";
import { writeGroup } from "../../../lib/workspace/ui/generate";
import { applyFileMerge, planFileMerge } from "../../../lib/workspace/ui/merge-file";
import { generatedFiles } from "../../../scripts/game/traces";
import { makeWorkspace, snapshot, stockDefaultGroup, writeFiles } from "../../support/workspace";
import * as support from "./support";

const { BELL, BUILD, HAND, OURS, TOWER } = support;
const { backupsIn, entitiesOf, handOf, planBuild, read, remove, script, sync, withChild } = support;
const STOCK = stockDefaultGroup();
const UPGRADE = { [BELL]: script("Bell", "log(2)"), [TOWER]: undefined, [HAND]: writeGroup(handOf("강타")) };

const fresh = () => makeWorkspace({ [HAND]: STOCK });
function installed() {
  const root = fresh();
  sync(root);
  return root;
}

/** Runs the plan once for each of its steps, and has Maker `save` just before that step. */
function* racing(prepare: () => string, start: typeof planRemoval, save: (root: string) => unknown) {
  for (let moment = 0; moment < start(prepare()).steps.length; moment++) {
    const root = prepare();
    let plans = 0;
    const run = () =>
      carryOut(() => {
        const plan = start(root);
        function* steps() {
          for (const [index, step] of plan.steps.entries()) {
            if (index === moment) save(root);
            yield step;
          }
        }
        return plans++ === 0 ? { ...plan, steps: steps() } : plan;
      });
    yield { root, run };
  }
}

describe.each([
  ["an install", fresh, (root: string) => planBuild(root)],
  ["an upgrade", installed, (root: string) => planBuild(root, UPGRADE)],
  ["a removal", installed, planRemoval],
])("at any moment of %s, Maker may save", (_name, prepare, start) => {
  it("an entity of the creator's, which stays", () => {
    const save = (root: string) =>
      writeFiles(root, { [HAND]: withChild(read(root, HAND), "DefaultGroup", "Mine") });
    for (const { root, run } of racing(prepare, start, save)) {
      run();
      expect(read(root, HAND)).toContain("/ui/DefaultGroup/Mine");
      expect(start(root).steps).toEqual([]);
    }
  });

  it.each([BELL, TOWER, `${OURS}/Modules/Mine.mlua`])("%s, which stays or is backed up", (path) => {
    const text = script("Mine", "log(4242)");
    for (const { root, run } of racing(prepare, start, (folder) => writeFiles(folder, { [path]: text }))) {
      try {
        run();
      } catch (error) {
        expect(error.message).toMatch(/already taken[^]*(Only some of the files|Nothing was changed)/);
        remove(root);
        expect(read(root, path)).toBe(text);
      }
      expect([existsSync(join(root, path)) && read(root, path), ...backupsIn(root)]).toContain(text);
    }
  });
});

it("merging the hand alone keeps a save that came in between", () => {
  const root = fresh();
  const merge = planFileMerge(handOf("타격"), join(root, HAND), false);
  const saved = withChild(STOCK, "DefaultGroup", "Mine");
  writeFiles(root, { [HAND]: saved });
  expect(() => applyFileMerge(merge)).toThrow("changed by another program");
  expect(read(root, HAND)).toBe(saved);
});

it("scripts of an earlier version that Maker has written back go again, but not the creator's beside them", () => {
  const modules = "RootDesk/MyDesk/Gravehand/Modules";
  const old = "@Logic\nscript Gh_old extends Logic\n\tproperty table Exports = {}\nend";
  const root = makeWorkspace({
    [`${modules}/a/Gh_old.mlua`]: old,
    [`${modules}/Ghost.mlua`]: script("Ghost"),
  });
  carryOut(() => planSync(root, new Map(), generatedFiles));
  expect([Object.keys(snapshot(join(root, modules))), backupsIn(root)]).toEqual([["Ghost.mlua"], [old]]);
});

describe("on a disk that fills up", () => {
  const sizeOf = (root: string) => Object.values(snapshot(root)).join("").replaceAll("(no file)", "").length;

  it("sync says so, and removal gives the workspace back", () => {
    const [empty, full] = [fresh(), installed()].map(sizeOf);
    const write = fs.writeFileSync;
    let disk = { root: "", size: Infinity };
    const spy = vi.spyOn(fs, "writeFileSync").mockImplementation((path, bytes, options) => {
      if (`${path}`.endsWith(".tmp") && sizeOf(disk.root) + bytes.length > disk.size)
        throw Object.assign(new Error("ENOSPC"), { code: "ENOSPC", syscall: "write" });
      write(path, bytes, options);
    });
    syncBuiltinESMExports();
    onTestFinished(() => (spy.mockRestore(), syncBuiltinESMExports()));
    for (let size = empty; size < full; size += 1500) {
      disk = { root: fresh(), size };
      expect(() => sync(disk.root)).toThrow(/the disk is full\.\nFree some space/);
      remove(disk.root);
      expect(snapshot(disk.root)).toEqual(snapshot(fresh()));
    }
  });
});

describe("in a team", () => {
  it("two first syncs write the same bytes", () => {
    expect(snapshot(installed())).toEqual(snapshot(installed()));
  });

  it.each([HAND, "ui/Kept.ui"])("a new hand shares no id with an earlier one that was kept in %s", (path) => {
    const root = installed();
    const kept = read(root, HAND)
      .replaceAll("CardHand", "MyHand")
      .replaceAll("DefaultGroup", basename(path, ".ui"));
    writeFiles(root, { [HAND]: STOCK });
    writeFiles(root, { [path]: kept });
    const older = entitiesOf(kept).filter((entity) => entity.path.includes("MyHand"));
    sync(root);
    const added = entitiesOf(read(root, HAND)).filter((entity) => entity.path.includes("CardHand"));
    expect(new Set([...older, ...added].map(({ id }) => id)).size).toBe(10);
  });

  it("a clone without the manifest can be cleared, and what differs is backed up", () => {
    const root = installed();
    rmSync(join(root, ".gravehand"), { recursive: true });
    const shipment = new Map(Object.entries(BUILD).map(([path, text]) => [path, Buffer.from(text)]));
    shipment.delete(TOWER);
    carryOut(() => planRemoval(root, () => [TOWER], shipment));
    expect([existsSync(join(root, OURS)), read(root, HAND), backupsIn(root)]).toEqual([
      false,
      STOCK,
      [BUILD[TOWER]],
    ]);
  });

  it("a clone that was synced again gives up its hand and folders too", () => {
    const root = installed();
    rmSync(join(root, ".gravehand"), { recursive: true });
    sync(root);
    remove(root);
    expect([existsSync(join(root, OURS)), read(root, HAND)]).toEqual([false, STOCK]);
  });
});
