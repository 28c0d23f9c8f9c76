import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { findNativeLua, runLua } from "../../lib/emulator/host/run-lua";
import { MANIFEST_PATH } from "../../lib/workspace/sync/manifest";
import { buildGame } from "../../scripts/game/build-game";
import { gameManifest } from "../../scripts/game/game-manifest";
import { pngSize, render } from "../../scripts/pictures/render";
import { ART } from "../../src/content/art";
import { LIBRARY } from "../../src/content/art-library/index";
import { gravehand } from "../support/command";
import { ruidFor, spriteFile } from "../support/sprites";
import { makeWorkspace, temporaryFolder, writeFiles } from "../support/workspace";

/** The starts of library RUIDs whose names and uses in Nexon's sources show them to be something else. */
const WRONG = `
  aae828e6 01f39ee5 4e841a44 d9a02a58 524a3ee3 9bca4d2d 1986542d 4f3a9ec3 a0a99c09 0ac80dbf
  1a176a7a cf2a4704 8941cb58 72fc26ba d4ffccd5 e035bb90 2688d39a 73f0eb29 0330d045 006db62d
  012428a0 3c3750d1 031135e5 00e94428 0322d388 9aaa46a2 b12d07f7 3251f0bc d49670fd 50da1164`
  .trim()
  .split(/\s+/);

const OWN_RUID = "0123456789abcdef0123456789abcdef";
const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect width="20" height="10"/></svg>';

const STARTS = [
  { TestMode: "fight", clicks: [], shows: "Foes/Foe1" },
  {
    TestMode: "adventure",
    clicks: ["Sheet1/Actions/Action1", "Shop/Footer/Action4"],
    shows: "GravehandAdventure/Map",
  },
  { TestMode: "survival", clicks: ["Weapons/Staff", "Hud/Explode", "Hud/Explode"], shows: "Hud/Hp" },
];

/** The RUIDs that the game shows in a fight, on the map and in the arena. */
async function drawnIn(folder: string): Promise<string[][]> {
  const program = `
    local seen = {}
    for _, start in ipairs(input) do
      local world = emulator.createWorld(image, { fps = 10, properties = { Gravehand = start.settings } })
      local player = world:join("Ann")
      world:advance(2)
      for _, path in ipairs(start.clicks) do
        player:click(path)
        world:advance(2)
      end
      assert(player:look(start.shows).shown, start.shows .. " is not shown")
      seen[#seen + 1] = player:eval([[
        local found = {}
        local function visit(entity)
          if not entity.EnabledInHierarchy then return end
          local ui, sprite = entity.SpriteGUIRendererComponent, entity.SpriteRendererComponent
          local ruid = ui and ui.Color.a > 0 and ui.ImageRUID.DataId or sprite and sprite.SpriteRUID or ""
          if ruid ~= "" then found[#found + 1] = ruid end
          for _, child in ipairs(entity.Children:ToTable()) do visit(child) end
        end
        for _, child in ipairs(_UserService.LocalPlayer.CurrentMap.Children:ToTable()) do
          if child.Name:find("^gravehand") then visit(child) end
        end
        visit(_EntityService:GetEntityByPath("/ui/DefaultGroup/CardHand"))
        for _, group in ipairs(_EntityService:GetEntityByPath("/ui").Children:ToTable()) do
          if group.Name:find("^Gravehand") then visit(group) end
        end
        return found]])
    end
    return emulator.encodeJson(seen)`;
  const input = STARTS.map(({ TestMode, ...rest }) => ({
    settings: { TestMode, TestSeed: 1, Language: "en" },
    ...rest,
  }));
  const seen = await runLua(program, { folders: [folder], input, native: Boolean(findNativeLua()) });
  const screens = (JSON.parse(seen) as string[][]).map((ruids) => [...new Set(ruids)]);
  for (const ruids of screens) expect(ruids.length).toBeGreaterThan(8);
  return screens;
}

describe("the game with nothing imported", () => {
  it("draws only what the library lists, and holds no RUID that is the wrong thing", async () => {
    const listed = JSON.stringify(LIBRARY);
    expect((await drawnIn(await buildGame())).flat().filter((ruid) => !listed.includes(ruid))).toEqual([]);
    expect(WRONG.filter((start) => (listed + JSON.stringify(ART)).includes(start))).toEqual([]);
  });
});

describe("the game with its art exported, imported and synced", () => {
  const root = mkdtempSync(join(tmpdir(), "내 그림 "));
  const [overrides, pictures, workspace] = ["o.json", "pictures", "world"].map((name) => join(root, name));
  let names: string[];
  let [exported, report] = ["", ""];

  beforeAll(() => {
    const rows = { lich: { ruid: OWN_RUID }, "+pennant": { width: 40, height: 20 } };
    writeFiles(root, {
      "o.json": JSON.stringify({ ART: rows }),
      "art/Pennant.svg": SVG,
      "art/zombi.svg": SVG,
    });
    writeFiles(root, { "art/wraith.png": render(join(root, "art/Pennant.svg"), ART.heart) });
    exported = gravehand("art", pictures, "--overrides", overrides).stdout;
    names = readdirSync(pictures).map((file) => parse(file).name);
    const files = names.map((name, index) => [
      `RootDesk/MyDesk/그림/${index % 3}/${name}.sprite`,
      spriteFile(name),
    ]);
    makeWorkspace(Object.fromEntries(files), workspace);
    const synced = gravehand("sync", workspace, "--overrides", overrides);
    expect(synced.status, synced.stderr).toBe(0);
    report = synced.stdout;
  });

  afterAll(() => rmSync(root, { recursive: true, force: true }));

  it("has a PNG of every picture, a creator's own among them", () => {
    const png = (id: string) => readFileSync(join(pictures, `gh_${id}.png`));
    expect(names.toSorted()).toEqual([...Object.keys(ART), "pennant"].map((id) => `gh_${id}`).sort());
    expect(["zombie", "act1", "pennant"].map((id) => pngSize(png(id), id))).toEqual([
      { width: 384, height: 384 },
      { width: 1920, height: 1080 },
      { width: 120, height: 60 },
    ]);
    expect(png("wraith")).toEqual(readFileSync(join(root, "art/wraith.png")));
    expect(exported).toMatch(/zombi\.svg is left out.*Did you mean "zombie"/);
  });

  it("draws only our own pictures in a fight, on the map and in the arena", async () => {
    const ours = [...names.map(ruidFor), OWN_RUID];
    expect((await drawnIn(workspace)).flat().filter((ruid) => !ours.includes(ruid))).toEqual([]);
  });

  it("keeps a creator's RUID over the import, and says so in the report and the preview", async () => {
    const count = `${names.length - 1} of ${names.length} pictures`;
    expect(report).toContain(`Art: ${count} of ours are in use.`);
    expect(report).toContain("Drawn by the RUID in your overrides, imported or not: lich.");
    const { image, look } = await gameManifest(workspace, { overrides });
    expect([OWN_RUID, ruidFor("gh_lich"), ruidFor("gh_pennant")].map((ruid) => image.includes(ruid))).toEqual(
      [true, false, true],
    );
    expect(look?.text).toContain(`Mixed look: ${count}`);
  });

  it("names a picture that has changed since, and leaves the imports when it is removed", () => {
    writeFiles(root, { "art/Pennant.svg": SVG.replace("<rect", '<rect fill="red"') });
    const { stdout } = gravehand("sync", workspace, "--overrides", overrides);
    expect(stdout).toContain("Changed since the import, so Maker draws the old ones: gh_pennant.");
    gravehand("sync", workspace, "--remove");
    expect(existsSync(join(workspace, MANIFEST_PATH))).toBe(false);
    expect(readdirSync(join(workspace, "RootDesk/MyDesk/그림"), { recursive: true })).toHaveLength(
      names.length + 3,
    );
  });
});

it.each([
  ["a.svg", "<svg", /a\.svg cannot be drawn/],
  ["a.png", SVG, /a\.png is not a whole PNG/],
])("refuses a broken %s by its name", (name, content, message) => {
  const folder = temporaryFolder();
  writeFiles(folder, { [name]: content });
  expect(() => render(join(folder, name), ART.heart)).toThrow(message);
});
