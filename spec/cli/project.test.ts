import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { parse } from "jsonc-parser";
import { describe, expect, it } from "vitest";
import { unloadableInMaker } from "../../lib/emulator/host/image";
import { parseScript } from "../../lib/mlua/parse";
import { scriptTypings } from "../../lib/msw/script-typings";
import { inPackage } from "../../lib/package-root";
import { playWorld } from "../../scripts/api/play-world";
import { buildProject, prepareProject } from "../../scripts/project/build-project";
import { overridesSchema } from "../../scripts/project/overrides-schema";
import { findProject } from "../../scripts/project/project";
import { stageWorld } from "../../scripts/project/stage";
import { makeWorkspace, snapshot, temporaryFolder, writeFiles } from "../support/workspace";

const WALLET = `@Logic
script Wallet extends Logic
	---@description "Gives gold."
	method integer Add(string userId, integer amount)
		return amount
	end
end`;

function newProject(files = {}) {
  const folder = temporaryFolder();
  const [world, root] = [join(folder, "world"), join(folder, "mine")];
  makeWorkspace({ "RootDesk/MyDesk/Wallet.mlua": WALLET }, world);
  const project = '\uFEFF{ "workspace": "..\\\\world", "game": false, }\r\n';
  writeFiles(root, { "gravehand.project.json": project, "src/.keep": "", "ui/.keep": "", ...files });
  return findProject(root)!;
}

const layout = (children: string, name = "Board") =>
  `import { group, text } from "gravehand/layout";\nexport const A = group("${name}", { order: 1 }, [${children}]);`;

describe("gravehand init", () => {
  const init = (cwd: string, ...args: string[]) =>
    spawnSync(process.execPath, [inPackage("scripts/gravehand.js"), "init", ...args], {
      cwd,
      encoding: "utf8",
    });

  it("makes a project of the toolchain alone that plays, keeps what was there, and leaves the world as it was", async () => {
    const folder = temporaryFolder();
    const world = makeWorkspace({}, join(folder, "world"));
    const before = snapshot(world);
    writeFiles(folder, { "mine/tsconfig.json": "my own" });
    expect(init(folder, "mine", "--workspace", "world", "--no-game").stdout).toContain(
      "Kept your tsconfig.json",
    );
    expect(readFileSync(join(folder, "mine/tsconfig.json"), "utf8")).toBe("my own");

    const project = findProject(join(folder, "mine"))!;
    const stage = stageWorld(project, await buildProject(project, {}));
    const played = await playWorld({ folders: [stage] });
    const ann = played.join("Ann");
    ann.click("MyBoard/Play");
    played.advanceUntil(() => ann.sees("Presses: 1"));
    expect(ann.look("MyBoard/Score")).toMatchObject({ shown: true, children: [] });
    expect(played.server.eval("return { ..., {} }", { a: "가" })).toEqual([{ a: "가" }, []]);
    expect(() => played.server.eval("error('boom')")).toThrow("boom");
    expect([existsSync(join(stage, "ui/GravehandTitle.ui")), snapshot(world)]).toEqual([false, before]);
  });

  it("refuses a folder in the workspace", () => {
    const { status, stderr } = init(makeWorkspace(), "--workspace", ".");
    expect([status, stderr]).toEqual([1, expect.stringContaining("Make the project beside it")]);
  });
});

describe("a project's build", () => {
  it("knows the world's scripts, and follows a change to one", async () => {
    const project = newProject({ "src/shop.ts": 'export const paid: number = _Wallet.Add("ann", 5);' });
    await buildProject(project, {});
    writeFiles(project.workspace, { "RootDesk/MyDesk/Wallet.mlua": WALLET.replace("Add", "Give") });
    await expect(buildProject(project, {})).rejects.toThrow(/shop\.ts:1:\d+: .*'Add' does not exist/);
  });

  it("compiles every kind of script, and code from another package", async () => {
    const project = newProject({
      "node_modules/@me/dice/package.json": '{ "name": "@me/dice", "exports": "./index.ts" }',
      "node_modules/@me/dice/index.ts":
        'export { twice } from "./maths"; export class Roll extends Struct { Pips: integer = 1; }',
      "node_modules/@me/dice/maths.ts": "export function twice(n: number): number { return 2 * n; }",
      "src/kinds.ts": `import { Roll, twice } from "@me/dice";
        export class Chase extends BTNode { OnBehave(): BehaviourTreeStatus { log("chase"); return BehaviourTreeStatus.Success; } }
        export class Idle extends StateType { OnEnter(): void { log("idle"); } }
        export class Potion extends Item { Heals: integer = 5; }
        export class Table extends Logic {
          @ExecSpace("ServerOnly") Begin(player: Entity): void {
            player.StateComponent.AddState("NAP", Idle);
            player.StateComponent.ChangeState("NAP");
            const ai = player.AddComponent(AIComponent);
            ai.SetRootNode(ai.CreateNode("Chase"));
            const roll = new Roll();
            roll.Pips = twice(3);
            this.Show(roll);
          }
          @ExecSpace("Client") Show(roll: Roll): void { log("rolled " + roll.Pips); }
        }`,
    });
    const stage = stageWorld(project, await buildProject(project, {}));
    const heads = ["Chase", "Idle", "Potion", "Roll"].map(
      (name) =>
        /^@\w+\nscript.*/m.exec(
          readFileSync(join(stage, `RootDesk/MyDesk/Project/${name}.mlua`), "utf8"),
        )![0],
    );
    expect(heads).toEqual([
      "@BTNode\nscript Chase extends BTNode",
      "@State\nscript Idle extends StateType",
      "@Item\nscript Potion extends Item",
      "@Struct\nscript Roll",
    ]);
    expect(unloadableInMaker(stage)).toEqual([]);
    const world = await playWorld({ folders: [stage] });
    world.server.eval("_Table:Begin(_UserService:GetUserEntityByUserId(...))", world.join("Ann").userId);
    world.advance(0.5);
    for (const line of ["idle", "chase", "rolled 6"]) expect(JSON.stringify(world.logs())).toContain(line);
  });

  it("gives new UI entities fresh ids, which last", async () => {
    const idsIn = async (project) =>
      (await prepareProject(project, {})).ui
        .get("ui/Board.ui")!
        .toString()
        .match(/(?<="id": ")[^"]+/g)!;
    const [project, other] = [0, 1].map(() => newProject({ "ui/board.ts": layout('text("A", {})') }));
    const first = await idsIn(project);
    expect(await idsIn(other)).not.toContain(first[0]);
    writeFiles(project.root, { "ui/board.ts": layout('text("B", {}), text("A", { fontSize: 9 })') });
    expect(await idsIn(project)).toEqual(expect.arrayContaining(first));
  });

  it.each([
    [{ "ui/board.ts": layout('text("A", { fontsize: 9 })') }, /board\.ts:2:\d+: .*fontsize/],
    [{ "ui/board.ts": layout("", "DefaultGroup") }, 'cannot be named "DefaultGroup"'],
    [{ "src/generated/world.d.ts": "// mine" }, "world.d.ts is yours"],
  ])("refuses %j", async (files, message) => {
    await expect(prepareProject(newProject(files), {})).rejects.toThrow(message);
  });

  it("never takes a missing folder for an empty one", async () => {
    const project = newProject();
    rmSync(join(project.root, "src"), { recursive: true });
    await expect(buildProject(project, {})).rejects.toThrow("src is missing");
  });
});

it("declares a script with its description, and one named like a built-in type under another name", () => {
  const typings = scriptTypings([WALLET, WALLET.replace("Wallet", "Map")].map((text) => parseScript(text)));
  expect(typings).toContain("/** Gives gold. */\n  Add(userId: string, amount: integer): integer;");
  expect(typings).toContain("declare const _Map: WorldMap;");
});

it("has a JSON Schema that takes the example overrides, and not a wrong field or type", async () => {
  const isValid = new Ajv({ strict: false, code: { optimize: false } }).compile(
    JSON.parse(await overridesSchema()),
  );
  const example = parse(readFileSync(inPackage("examples/overrides/gravehand.overrides.json"), "utf8"));
  const wrong = [{ MINIONS: { zombie: { hp: "75" } } }, { FIGHT_RULES: { enrgy: 4 } }];
  expect([example, ...wrong].map((overrides) => isValid(overrides))).toEqual([true, false, false]);
});
