import { existsSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { applyPlan } from "../../../lib/workspace/sync/apply";
import { planRemoval } from "../../../lib/workspace/sync/plan-sync";
import { describePlan } from "../../../lib/workspace/sync/report";
import { writeGroup } from "../../../lib/workspace/ui/generate";
import { merge } from "../../../lib/workspace/ui/merge";
import { readUiFile } from "../../../lib/workspace/ui/ui-file";
import {
  CORE_VERSION,
  makeWorkspace,
  snapshot,
  stockDefaultGroup,
  writeFiles,
} from "../../support/workspace";
import {
  backupsIn,
  BELL,
  BUILD,
  changesOf,
  DOT,
  entitiesOf,
  HAND,
  handOf,
  HUD,
  MANIFEST,
  OURS,
  planBuild,
  read,
  remove,
  script,
  sync,
  TOWER,
  withChild,
} from "./support";

function synced(files = {}) {
  const root = makeWorkspace(files);
  sync(root);
  return root;
}

describe("sync", () => {
  it("plans without writing, and prints that plan for a dry run", () => {
    const root = makeWorkspace();
    const before = snapshot(root, { times: true });
    const plan = planBuild(root);
    expect(changesOf(plan)).toEqual([
      `create ${BELL}`,
      `create ${TOWER}`,
      `create ${DOT}`,
      `create ${HUD}`,
      `merge ${HAND}`,
    ]);
    expect(describePlan(plan, { dryRun: true })).toMatch(
      /create +ui\/GameHud\.ui\n +merge +ui\/DefaultGroup\.ui\n.*dry run/,
    );
    expect(snapshot(root, { times: true })).toEqual(before);
  });

  it("installs the build, stamped with the workspace's version, and ends with what to do in Maker", () => {
    const root = makeWorkspace();
    expect(describePlan(sync(root))).toMatch(
      /4 created, 1 merged\.\n.*Refresh before you save.*\n.*Reimport All\.$/,
    );
    expect(read(root, BELL)).toBe(BUILD[BELL]);
    expect(read(root, DOT)).toBe(BUILD[DOT].replaceAll("26.5.0.0", CORE_VERSION));
    expect(entitiesOf(read(root, HAND))).toHaveLength(7 + 5);
  });

  it("has nothing to do the second time", () => {
    expect(planBuild(synced()).steps).toEqual([]);
  });

  it("creates a missing DefaultGroup.ui", () => {
    expect(entitiesOf(read(synced({ [HAND]: undefined }), HAND))).toHaveLength(1 + 5);
  });

  it("writes only the file that changed, and puts back one that was deleted", () => {
    const root = synced();
    rmSync(join(root, DOT));
    expect(changesOf(sync(root, { [BELL]: script("Bell", "log(2)") }))).toEqual([
      `update ${BELL}`,
      `create ${DOT}`,
    ]);
  });

  it("gives the callers of a changed signature a new modified time, the creator's too", () => {
    const [caller, heir, heirsCaller] = ["Caller", "Heir", "Fan"].map(
      (name) => `RootDesk/MyDesk/${name}.mlua`,
    );
    const root = synced({
      [caller]: script("Caller", "_Bell:Ring()"),
      [heir]: "@Logic\nscript Heir extends Bell\nend",
      [heirsCaller]: script("Fan", "_Heir:Ring()"),
      "RootDesk/MyDesk/OtherMethod.mlua": script("OtherMethod", "_Bell:Rest()"),
      "RootDesk/MyDesk/OtherScript.mlua": script("OtherScript", "_Tower:Ring()"),
    });
    const tomorrow = new Date(Date.now() + 86_400_000);
    utimesSync(join(root, TOWER), tomorrow, tomorrow);
    const plan = sync(root, { [BELL]: script("Bell", "log(1)", "integer times") });
    expect(changesOf(plan).sort()).toEqual([
      `touch ${caller}`,
      `touch ${heirsCaller}`,
      `touch ${TOWER}`,
      `update ${BELL}`,
    ]);
    expect(statSync(join(root, TOWER)).mtimeMs).toBeGreaterThan(tomorrow.getTime() + 1000);
    expect(read(root, TOWER)).toBe(BUILD[TOWER]);
  });

  it("deletes a script that is no longer shipped, with its .codeblock and its empty folder", () => {
    const root = synced();
    writeFiles(root, { [`${OURS}/Modules/Tower.codeblock`]: "{}", [`${OURS}/Modules.directory`]: "{}" });
    sync(root, { [TOWER]: undefined });
    expect(Object.keys(snapshot(join(root, OURS))).sort()).toEqual(["Bell.mlua", "Dot.model"]);
  });

  it("never deletes a creator's file, even in our folder", () => {
    const root = synced();
    const theirs = {
      [`${OURS}/Modules/Mine.mlua`]: script("Mine"),
      [`${OURS}/Modules/Mine.codeblock`]: "{}",
      [`${OURS}/Modules.directory`]: "{}",
    };
    writeFiles(root, theirs);
    sync(root, { [TOWER]: undefined });
    remove(root);
    expect(snapshot(root)).toMatchObject(theirs);
  });

  it("renames a script of ours whose name changes only in case", () => {
    const renamed = `${OURS}/BELL.mlua`;
    expect(changesOf(sync(synced(), { [BELL]: undefined, [renamed]: script("BELL") }))).toEqual([
      `delete ${BELL}`,
      `create ${renamed}`,
    ]);
  });

  it("takes its files over again when the manifest is lost", () => {
    const root = synced();
    rmSync(join(root, MANIFEST));
    expect(changesOf(sync(root))).toEqual([]);
    expect(changesOf(sync(root, { [DOT]: undefined }))).toEqual([`delete ${DOT}`]);
  });

  it("reads a stored version 1 manifest, and knows the files that it lists", () => {
    const root = synced();
    writeFiles(root, {
      [MANIFEST]: readFileSync(join(import.meta.dirname, "manifest-v1.json")),
      [BELL]: BUILD[BELL].replaceAll("\n", "\r\n"),
    });
    expect(remove(root).notes).toEqual([]);
    expect(Object.keys(snapshot(root)).sort()).toEqual(Object.keys(snapshot(makeWorkspace())).sort());
    expect(entitiesOf(read(root, HAND))).toHaveLength(7);
  });
});

describe("removal", () => {
  const withHand = (label: string) =>
    merge(
      readUiFile(Buffer.from(stockDefaultGroup()), HAND),
      readUiFile(Buffer.from(writeGroup(handOf(label, "방어"))), HAND),
    ).bytes;

  it.each([
    ["a new world", {}],
    ["one with no ui folder", { [HAND]: undefined }],
    ["one with scripts of its own", { "RootDesk/MyDesk/Mine.mlua": script("Mine") }],
    ["one whose empty MyDesk git dropped", { "RootDesk/MyDesk.directory": "{}" }],
    ["one that already had the hand", { [HAND]: withHand("타격") }],
  ])("gives back the very bytes of %s", (_name, files) => {
    const root = makeWorkspace(files);
    const before = snapshot(root);
    sync(root);
    writeFiles(root, { [`${OURS}/Bell.codeblock`]: "{}", [`${OURS}.directory`]: "{}" });
    sync(root, { [BELL]: script("Bell", "log(2)") });
    remove(root);
    expect(snapshot(root)).toEqual(before);
    expect(planRemoval(root).steps).toEqual([]);
  });

  it("puts back a hand that the first sync overwrote", () => {
    const original = withHand("mine");
    const root = synced({ [HAND]: original });
    remove(root);
    expect(read(root, HAND)).toBe(String(original));
  });

  it("leaves the hand when the creator's entity hangs under it, and says so", () => {
    const root = synced();
    const file = withChild(read(root, HAND), "Card1", "Glow");
    writeFiles(root, { [HAND]: file });
    expect(remove(root).notes).toEqual([expect.stringContaining("/ui/DefaultGroup/CardHand stays")]);
    expect(read(root, HAND)).toBe(file);
  });

  it("keeps a DefaultGroup.ui that we created once the creator has added to it", () => {
    const root = synced({ [HAND]: undefined });
    writeFiles(root, { [HAND]: withChild(read(root, HAND), "DefaultGroup", "Mine") });
    remove(root);
    expect(entitiesOf(read(root, HAND)).map(({ path }) => path)).toEqual([
      "/ui/DefaultGroup",
      "/ui/DefaultGroup/Mine",
    ]);
  });

  it("backs up an edited file before deleting it", () => {
    const root = synced();
    writeFiles(root, { [BELL]: script("Bell", "log(9)") });
    remove(root);
    expect([existsSync(join(root, BELL)), backupsIn(root)]).toEqual([false, [script("Bell", "log(9)")]]);
  });
});

describe("an interrupted run", () => {
  const UPGRADE = {
    [BELL]: script("Bell", "log(1)", "integer times"),
    [DOT]: undefined,
    [`${OURS}/New/Gate.mlua`]: script("Gate"),
    [HAND]: writeGroup(handOf("강타", "방어", "소환")),
  };
  const stock = stockDefaultGroup();
  const fresh = () => makeWorkspace({ [HAND]: stock });
  const installed = () => synced({ [HAND]: stock });
  const withoutIds = (root: string) =>
    JSON.parse(JSON.stringify(snapshot(root)).replaceAll(/[\da-f]{8}-[\da-f-]{27}/g, "id"));

  /** Stops `start` after each of its steps in turn, halfway through the next file. */
  function* interruptions(prepare: () => string, start: typeof planRemoval) {
    const { length } = start(prepare()).steps;
    for (let done = 0; done < length; done++) {
      const root = prepare();
      const plan = start(root);
      applyPlan({ ...plan, steps: plan.steps.slice(0, done) });
      writeFiles(root, { ".gravehand/.half.tmp": "@Log" });
      yield root;
    }
  }

  const RUNS = [
    ["install", fresh, (root: string) => planBuild(root)],
    ["upgrade", installed, (root: string) => planBuild(root, UPGRADE)],
    ["removal", installed, planRemoval],
  ] as const;

  it.each(RUNS)("is mended by the next sync, at any step of: %s", (_name, prepare, start) => {
    const clean = fresh();
    sync(clean, UPGRADE);
    for (const root of interruptions(prepare, start)) {
      expect(sync(root, UPGRADE).notes).toEqual([]);
      expect(withoutIds(root)).toEqual(withoutIds(clean));
    }
  });

  it.each(RUNS)("is undone by a removal, at any step of: %s", (_name, prepare, start) => {
    for (const root of interruptions(prepare, start)) {
      remove(root);
      expect(snapshot(root)).toEqual(snapshot(fresh()));
    }
  });

  it("still touches the callers that it had not reached", () => {
    for (const root of interruptions(installed, (folder) => planBuild(folder, UPGRADE))) {
      expect(changesOf(sync(root, UPGRADE))).toContain(`touch ${TOWER}`);
    }
  });

  it("says which file failed and how to go on", () => {
    const root = fresh();
    const plan = planBuild(root);
    writeFiles(root, { [`${HUD}/in the way`]: "" });
    expect(() => applyPlan(plan)).toThrow(/Could not change .*GameHud\.ui[^]*run the same command again/);
    rmSync(join(root, HUD), { recursive: true });
    expect(changesOf(sync(root))).toEqual([`create ${HUD}`, `merge ${HAND}`]);
  });
});
