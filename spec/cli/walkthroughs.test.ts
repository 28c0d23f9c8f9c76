import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { findNativeLua, runLua } from "../../lib/emulator/host/run-lua";
import { inPackage } from "../../lib/package-root";
import { loadLayouts } from "../../scripts/game/content";
import { gameManifest } from "../../scripts/game/game-manifest";
import { readPatch } from "../../scripts/game/overrides";
import { gravehand } from "../support/command";
import { makeWorkspace, temporaryFolder, writeFiles } from "../support/workspace";

const PAGE = readFileSync(inPackage("docs/extending.md"), "utf8");
const SNIPPETS = [...PAGE.matchAll(/```jsonc\n(.*?)```/gs)].map(([, text]) => text);
const EXAMPLE = readFileSync(inPackage("examples/overrides/gravehand.overrides.json"), "utf8");
const AWKWARD_TEXT = '"]] end log_error("ran") --[[ \\ ${ } `%s`\n\tend\r\0 😀 \u2028';
const AWKWARD_LINE = AWKWARD_TEXT.split("\r")[0];
const TITHES = `@Logic
script Tithes extends Logic
	property integer Paid = 0

	@ExecSpace("ServerOnly")
	@EventSender("Logic", "Gravehand")
	handler HandleEffect(GravehandEffectEvent event)
		self.Paid += event.Amount
		error(event.EffectId .. " went wrong")
	end
end`;

const root = mkdtempSync(join(tmpdir(), "내 게임 "));
const [overrides, workspace] = [join(root, "gravehand.overrides.json"), join(root, "world")];

/** Runs Lua with `world` and its one `player`, and gives the table that it returns. */
async function play(inspector: object, lua: string, locale = "ko") {
  const program = `
    local world = emulator.createWorld(image, { fps = 20, properties = { Gravehand = input } })
    local player = world:join("Ann", { locale = "${locale}" })
    world:advance(1.5)
    local function click(path) player:click(path) world:advance(1) end
    local function fight() return world.server:component(player, "GravehandLink").Session.exhibition end
    return emulator.encodeJson((function() ${lua} end)())`;
  const input = { Language: "en", TestSeed: 1, ...inspector };
  return JSON.parse(await runLua(program, { folders: [workspace], input, native: Boolean(findNativeLua()) }));
}

const fightWith = (card: string, TestNode = "sentry") => ({
  TestMode: "fight",
  TestNode,
  TestDeck: Array(5).fill(card).join(),
});

beforeAll(() => {
  const merged = {
    SETTINGS: { KeepUI: AWKWARD_TEXT, TestGold: 7 },
    EVENTS: {
      "+alms": {
        name: { ko: "적선", en: "Alms" },
        story: { ko: "동전이 떨어져 있다.", en: "A coin lies here." },
        icon: "skull",
        options: [
          {
            label: { ko: "줍는다", en: "Take it" },
            result: { ko: "차갑다.", en: "It is cold." },
            outcomes: [{ kind: "own", id: "tithe", amount: 3 }],
          },
        ],
      },
    },
    NO_PERKS: { startCorpses: 2 },
    TITLE_TEXT: { survivalBlurb: { en: AWKWARD_TEXT } },
  };
  for (const text of [EXAMPLE, ...SNIPPETS])
    for (const [table, rows] of Object.entries(parse(text, [], { allowTrailingComma: true })))
      merged[table] = { ...merged[table], ...rows };
  writeFiles(root, {
    "gravehand.overrides.json": JSON.stringify(merged),
    "ja.csv": `key,translation\nTITLE_TEXT.survival,サバイバル\nTITLE_TEXT.adventureBlurb,"${AWKWARD_LINE.replaceAll('"', '""')}"`,
    "world/RootDesk/MyDesk/Tithes.mlua": TITHES,
    "art/ghoul.svg": "<svg id='mine'/>",
  });
  makeWorkspace({}, workspace);
  const synced = gravehand("sync", workspace, "--overrides", overrides);
  const built = gravehand("build", inPackage("examples/trophy"), "--out", workspace);
  expect([synced.status, built.status], synced.stderr + built.stderr).toEqual([0, 0]);
});

afterAll(() => rmSync(root, { recursive: true, force: true }));

describe("the walk-throughs of docs/extending.md", () => {
  it("has snippets that are each a sound file alone", async () => {
    expect(SNIPPETS.length).toBeGreaterThan(4);
    for (const text of SNIPPETS) {
      const folder = temporaryFolder();
      writeFiles(folder, { "ja.csv": "key,translation", "one.json": text });
      await expect(loadLayouts(await readPatch(join(folder, "one.json")))).resolves.toBeDefined();
    }
  });

  it("gives the Logic its settings, under those chosen in the inspector", async () => {
    const lua = `return world.server:eval("return { keep = _Gravehand.KeepUI, gold = _Gravehand.TestGold }")`;
    expect(await play({ TestGold: 9 }, lua)).toEqual({ keep: AWKWARD_TEXT, gold: 9 });
  });

  it("adds a card, which is played with a click", async () => {
    const seen = await play(
      fightWith("graveBite"),
      `local name, text = player:look("CardHand/Card1/Name").text, player:look("CardHand/Card1/Desc").text
       click("CardHand/Card1")
       local foe = fight().foes[1]
       return { name = name, text = text, dealt = foe.maxHp - foe.hp, poison = foe.statuses.poison, energy = fight().energy }`,
    );
    expect(seen).toEqual({
      name: "Grave Bite",
      text: expect.stringMatching(/8.*2/s),
      dealt: 8,
      poison: 2,
      energy: 3,
    });
  });

  it("adds a grave good, a lineage and a Toll, under which a run is played", async () => {
    const seen = await play(
      {},
      `local rules = world.server:module("run/run")
       local seeds = { map = { 1 }, arena = { 2 }, deck = { 3 } }
       local run = rules.startRun({ mode = "adventure", seeds = seeds, goods = { held = { "luckySkull" } } })
       rules.applyCommand(run, { kind = "chooseWeapon", weapon = "staff", lineage = "ratter", toll = 11 })
       world.server:module("run/fights").beginFight(run, "elite", "knight")
       return { run.fight.corpses, #run.fight.foes, run.fight.terms.poisonedCorpses, run.deck[10] }`,
    );
    expect(seen).toEqual([4, 3, 2, "rot"]);
  });

  it("adds a minion, which a card raises", async () => {
    const lua = `click("CardHand/Card1") return { id = fight().minions[1].id, shown = player:look("Minions/Minion1").shown }`;
    expect(await play(fightWith("callGhoul"), lua)).toEqual({ id: "ghoul", shown: true });
  });

  it("adds a minion, which is summoned through the arena's wheel", async () => {
    const seen = await play(
      { TestMode: "survival" },
      `click("Weapons/Staff")
       world:advance(1)
       player:pointerDown({ x = 960, y = 240 }, "right")
       world:advance(0.6)
       local isOffered = player:sees("Ghoul")
       player:pointerUp(nil, "right")
       world:advance(2)
       local first = world.server:component(player, "NecromancerController").Host.replay.arena.minions.items[1]
       return { isOffered = isOffered, onServer = first and first.id }`,
    );
    expect(seen).toEqual({ isOffered: true, onServer: "ghoul" });
  });

  it("adds an arena boss, who is met on an added ground, and an omen", async () => {
    const seen = await play(
      { TestMode: "survival", TestWave: 3 },
      `click("Grounds/Ground4")
       click("Weapons/Staff")
       player:press("Return")
       world:advance(2)
       local arena = world.server:component(player, "NecromancerController").Host.replay.arena
       local bar = player:look("Boss/Name").text
       arena.wave.omens = { "stampede" }
       arena.tick = 91
       world.server:module("arena/foes/omens").sendOmens(arena)
       return { bar, arena.site.landmark.name.en, arena.foes.items[arena.foes.count].act }`,
    );
    expect(seen).toEqual(["King Slime", "The Mire", "march"]);
  });

  it("changes the art, and the preview keeps a stand-in for each new RUID", async () => {
    const { image } = await play(
      {},
      `return { image = player:look("GravehandTitle/Survival/Portrait").image }`,
    );
    expect(image).toBe("a1f13a9588f7448d95f3e2f78ff40478");
    const { pictures } = await gameManifest(workspace, { overrides });
    expect(pictures[image].svg).toBe(readFileSync(inPackage("art/skeletonWarrior.svg"), "utf8"));
    expect(pictures["3a97a0892b724ed6bf0e6210d0d94a5e"].svg).toBe("<svg id='mine'/>");
  });

  it("adds a panel, in which a component written in TypeScript counts a win", async () => {
    const seen = await play(
      fightWith("graveBite", "strayMilitia"),
      `local before = player:look("Trophy/Wins")
       while fight().phase == "playing" do click("CardHand/Card1") end
       local after = player:look("Trophy/Wins")
       return { before.shown, before.text, after.shown, after.text }`,
    );
    expect(seen).toEqual([true, "Wins: 0", true, "Wins: 1"]);
  });

  it("leaves nothing for the checker to find", () => {
    expect(gravehand("check", workspace, "--json").stdout).not.toMatch(/Gravehand|Trophy/);
  });
});

describe("the example overrides file", () => {
  it("changes the title, and keeps awkward text as it was written", async () => {
    const lua = `return { player:look("Logo").text, player:look("Tagline").text, player:look("Survival/Blurb").text }`;
    expect(await play({}, lua)).toEqual(["BONE LORD", "The necromancer of our world", AWKWARD_TEXT]);
  });

  it("reaches the card hand that Maker's editor shows", () => {
    const hand = readFileSync(join(workspace, "ui/DefaultGroup.ui"), "utf8");
    expect([hand.includes("베기"), hand.includes("피해 7"), hand.includes("타격")]).toEqual([
      true,
      true,
      false,
    ]);
  });
});

it("offers the added language, starts in it by locale, and falls back for rows left empty", async () => {
  const seen = await play(
    { Language: "auto" },
    `local first = player:texts()
     click("GravehandTitle/Language")
     return { first = first, next = player:texts() }`,
    "ja-JP",
  );
  expect(seen.first).toEqual(expect.arrayContaining(["サバイバル", AWKWARD_LINE, "Hardcore", "한국어"]));
  expect(seen.next).toContain("English");
});

it("hands a card's and an event's own effect to the creator's script, whose failure spoils nothing", async () => {
  const seen = await play(
    { ...fightWith("tithe", "fight"), TestMode: "adventure" },
    `world.settings.tolerateErrors = true
     local profile = world.server:component(player, "GravehandLink").Session.profile
     -- The first card is the Bone Chip that a deck with no damage is given.
     local text = player:look("CardHand/Card2/Desc").text
     click("CardHand/Card2")
     click("CardHand/Card2")
     local occasion = { run = profile.run, picked = {} }
     local outcomes = world.server:module("content/run/events/index").EVENTS.alms.options[1].outcomes
     world.server:module("run/events/outcomes").applyOutcomes(outcomes, occasion)
     click("CardHand/Card2")
     return {
       text = text,
       paid = world.server:logic("Tithes").Paid,
       errors = #world.errors,
       energy = profile.run.fight.energy,
       isSound = world.server:module("profile/profile").PROFILE(profile) == nil and profile.run.dueEffects == nil,
     }`,
  );
  expect(seen).toEqual({
    text: expect.stringContaining("Earn 10 world gold"),
    paid: 33,
    errors: 4,
    energy: 1,
    isSound: true,
  });
});
