import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { filesBelow } from "../../lib/list-files";
import { readChanges } from "../../lib/overrides/changes";
import { OverridesFile } from "../../lib/overrides/file";
import { nodesByPath, optionsOf, patchLayout } from "../../lib/overrides/patch-layout";
import { schemaOf } from "../../lib/overrides/schema";
import { inPackage } from "../../lib/package-root";
import { JsonError } from "../../lib/workspace/json/read";
import { loadLayouts } from "../../scripts/game/content";
import { CONTENT_FOLDER, loadTables, readPatch } from "../../scripts/game/overrides";
import { placeInSources } from "../../scripts/validate/places";
import { gravehand } from "../support/command";
import { makeWorkspace, snapshot, temporaryFolder, writeFiles } from "../support/workspace";

const schema = await schemaOf(CONTENT_FOLDER);
const stock = await loadTables(schema);
const { groups } = await loadLayouts();
const EXAMPLE = readFileSync(inPackage("examples/overrides/gravehand.overrides.json"), "utf8");

function read(text: string) {
  const file = new OverridesFile("o.json", text);
  const changes = readChanges(file, schema.tables, stock).map(({ at: _at, ...change }) => change);
  return { changes, nodes: nodesByPath(patchLayout(file, schema.nodes, groups)) };
}

function saved(content: string | Buffer) {
  const folder = temporaryFolder();
  writeFiles(folder, { "o.json": content });
  return join(folder, "o.json");
}

async function tablesWith(overrides: object) {
  return loadTables(schema, (await readPatch(saved(JSON.stringify(overrides))))!.substitutes);
}

describe("an overrides file", () => {
  it("merges objects, replaces lists, adds and removes, and leaves the rest", async () => {
    const { CARDS, STARTING_DECK, MINIONS, RECIPES, CATEGORY_COLORS } = await tablesWith({
      CARDS: { raise: { cost: 0, corpses: null, name: { en: "Up" } }, hex: null, "+copy": stock.CARDS.bash },
      STARTING_DECK: ["bash"],
      MINIONS: { wraith: { strike: { speed: 9 } }, lich: { strike: { kind: "blow" } } },
      RECIPES: { lich: null, "+zombie": { from: ["lich"], corpses: 0, seconds: 1 } },
      PALETTE: { gold: "#010203" },
    });
    expect(CARDS.raise).toEqual({
      ...stock.CARDS.raise,
      cost: 0,
      corpses: undefined,
      name: { ko: "소환", en: "Up" },
    });
    expect([CARDS.hex, CARDS.copy, CARDS.strike]).toEqual([undefined, stock.CARDS.bash, stock.CARDS.strike]);
    expect([STARTING_DECK, MINIONS.lich.strike]).toEqual([["bash"], { kind: "blow" }]);
    expect(MINIONS.wraith.strike).toEqual({ ...stock.MINIONS.wraith.strike, speed: 9 });
    expect([RECIPES.lich, RECIPES.zombie.from, CATEGORY_COLORS.legion]).toEqual([
      undefined,
      ["lich"],
      "#010203",
    ]);
  });

  it("takes back every table and entity as `gravehand overrides` prints it, and changes nothing", async () => {
    const layout = Object.fromEntries(
      [...nodesByPath(groups)].map(([path, node]) => [path, optionsOf(node)]),
    );
    const { nodes } = read(JSON.stringify({ layout }));
    expect(nodes).toEqual(nodesByPath(groups));
    expect(await tablesWith(stock)).toEqual(stock);
  });

  it("has every table that its manual names", () => {
    const manual = readFileSync(inPackage("docs/extending.md"), "utf8");
    const named = [...manual.matchAll(/`((?:\w+\/)?[A-Z_]{3,})`/g)].map(([, name]) => name);
    expect(Object.keys(schema.tables)).toEqual(expect.arrayContaining(named));
  });

  it.each([
    ["a BOM and CRLF", `\uFEFF${EXAMPLE.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\uFEFF${EXAMPLE}`, "utf16le")],
    ["trailing commas and block comments", EXAMPLE.replace(/ }/g, ", /* 끝 */ }")],
    ["other spellings of numbers", EXAMPLE.replace(": 75", ": 7.50e1").replace(": 4 ", ": 4.0 ")],
    ["Korean in separate letters", EXAMPLE.normalize("NFD")],
  ])("reads the same with %s", (_name, content) => {
    expect(read(OverridesFile.read(saved(content)).text)).toEqual(read(EXAMPLE));
  });

  it("may be empty", () => {
    expect(read("// nothing yet\n").changes).toEqual([]);
  });

  // The ^ marks the place that the message must give.
  it.each([
    ['{\n ^"CARD": {} }', 'Did you mean "CARDS"?'],
    ['{ ^"HERO": {} }', /Did you mean "\w+\/HERO" or "\w+\/HERO"\?/],
    ['{ "CARDS": {\r\n\t^"strik": { "cost": 0 } } }', 'Did you mean "strike"? To add a row, write "+strik".'],
    ['{ "CARDS": { "strike": { ^"cots": 0 } } }', 'CARDS.strike has no "cots". Did you mean "cost"?'],
    ['{ "MINIONS": { "zombie": { "hp": ^"75" } } }', 'MINIONS.zombie.hp must be a number, not "75".'],
    ['{ "MINIONS": { "zombie": { "hp": ^1e999 } } }', "too large"],
    ['{ "MINIONS": { "zombie": { "hp": ^null } } }', "cannot be removed"],
    ['{ "MINIONS": { "zombie": { "strike": ^{ "kind": "sweep" } } } }', 'lacks "degrees", "knockback"'],
    ['{ "MINIONS": { "zombie": { "strike": { "kind": ^"swep" } } } }', 'Did you mean "sweep"?'],
    ['{ "MINIONS": { ^"+ghoul": {} } }', '"ghoul" is not in MINION_NAMES'],
    [
      '{ "MINION_NAMES": { ^"+ghoul": { "ko": "구울", "en": "Ghoul" } } }',
      '"ghoul" needs a row in MINION_ROLES too',
    ],
    ['{ "ART": { "zombie": ^null } }', "cannot be removed"],
    ['{ "CARDS": { "+mine": ^{ "cost": 1 } } }', 'CARDS.mine lacks "name"'],
    ['{ "CARDS": { ^"+__proto__": {} } }', "cannot be an id"],
    [
      '{ "CARDS": { "strike": { "effects": [{ "kind": ^"damge", "amount": 1 }] } } }',
      'Did you mean "damage"?',
    ],
    ['{ "ENCOUNTERS": { "sentry": { "foes": [^"hund"] } } }', 'Did you mean "hound"?'],
    ['{ "CARDS": {}, ^"CARDS": {} }', "twice"],
    ['{ "CARDS": {} ^"ART": {} }', "A comma is missing"],
    ["{ ^“CARDS”: {} }", "straight double quotes"],
    ["^[]", "must be an object"],
    [`${"[".repeat(32)}^${"[".repeat(100_000)}`, "Nested over 32"],
    ['{ "layout": { ^"GravehandTitle/Log": {} } }', 'Did you mean "GravehandTitle/Logo"?'],
    ['{ "layout": { "GravehandTitle/Logo": { ^"fontsize": 9 } } }', 'Did you mean "fontSize"?'],
    ['{ "layout": { "GravehandTitle/Logo": { "at": ^[1] } } }', "a list of 2"],
    ['{ "layout": { ^"GravehandTitle/Logo": { "color": "red" } } }', '"red" is not a colour'],
    ['{ "layout": { ^"GravehandTitle/Survival/Face": { "size": [9, 9] } } }', "stretches with its parent"],
    ['{ "layout": { ^"+GravehandTitle/Logo": { "kind": "empty" } } }', "exists"],
    ['{ "layout": { ^"+GravehandTitle/No/New": { "kind": "empty" } } }', "needs a parent"],
    ['{ "layout": { ^"+GravehandTitle/a b": { "kind": "empty" } } }', "cannot name an entity"],
    ['{ "layout": { ^"+MyBoard": { "kind": "empty" } } }', "gravehand init"],
    ['{ "layout": { ^"+DefaultGroup/Mine": { "kind": "empty" } } }', "your own group"],
    ['{ "layout": { "+GravehandTitle/New": ^{ "kind": "sprite" } } }', 'lacks "ruid"'],
  ])("gives the place and the mend of mistake %#", (marked, mend) => {
    const lines = marked.split("^")[0].split("\n");
    const attempt = () => read(marked.replace("^", ""));
    expect(attempt).toThrow(`o.json:${lines.length}:${lines.at(-1)!.length + 1}: `);
    expect(attempt).toThrow(mend);
  });

  it.each([
    [{ CARDS: { bash: { cost: 1 }, strike: { cost: -1 } } }, /o\.json:7:\d+: strike: the cost is -1/],
    [{ CARDS: { bash: null } }, /o\.json:3:\d+: STARTING_DECK: the card "bash" does not exist/],
    [{ MINIONS: { zombie: { every: 0 } } }, /o\.json:4:\d+: MINIONS\.zombie\.every is 0/],
    [{ ART: { zombie: { ruid: "abc" } } }, /o\.json:4:\d+: ART\.zombie: "abc" is not a RUID/],
    [{ CORPSE_COST: { en: "Spend {m}" } }, /o\.json:3:\d+: CORPSE_COST fills/],
    [
      { CARDS: { strike: { effects: [{ kind: "damage", amount: 1, hits: 1e9 }] } } },
      /o\.json:8:\d+: CARDS\.strike\.effects\.0\.hits is 1000000000\. Use a whole number from 1 to 50\.$/,
    ],
    [
      { CARDS: { raise: { upgrade: { amounts: [1e6] } } } },
      /o\.json:6:\d+: \S+upgrade\.amounts\.0 is 1000000/,
    ],
    [
      { FIELD: { halfSize: 1e6 }, WAVE_FACTORS: [] },
      /:3:\d+: FIELD\.halfSize.*5 to 200\.\n.*:5:\d+: WAVE_FACTORS has 0/,
    ],
    [{ SETTINGS: { TestDeck: "bash+, strik" } }, /o\.json:3:\d+: .*Did you mean "strike"/],
    [{ SETTINGS: { TestMode: "adventure", TestNode: "sentry" } }, /o\.json:4:\d+: .*Use one of: .*shop/],
  ])("runs the validators on the changed tables: %j", async (overrides, problem) => {
    const patch = await readPatch(saved(JSON.stringify(overrides, undefined, 1)));
    await expect(loadLayouts(patch)).rejects.toThrow(problem);
  });

  it.each([
    ["MINIONS.zombie.hp is 0.", "minions.ts", /^hp: /],
    ["src/content/cards: strike: the cost is -1.", "cards/basic.ts", /^cost: 1/],
    ["CARDS.bash.effects.0.amount is 0.", "cards/basic.ts", /^amount: /],
    ["HERO.startingGold is -1.", "run/hero.ts", /^startingGold/],
    ["src/content/combat/encounters.ts: act 1 has no boss encounter.", "combat/encounters.ts", /^[A-Z_]+/],
  ])("finds in the sources where to correct: %s", (text, file, written) => {
    const placed = placeInSources(filesBelow(CONTENT_FOLDER, /\.ts$/))({ text, area: "arena" });
    const [, path, line, column] = /^(.*):(\d+):(\d+): /.exec(placed);
    expect(resolve(path)).toBe(join(CONTENT_FOLDER, file));
    const lines = readFileSync(path, "utf8").split("\n");
    expect(lines[line - 1].slice(column - 1)).toMatch(written);
  });

  it("adds 3,000 entities, below old and new parents", () => {
    const paths = Array.from({ length: 1500 }, (_, index) => `GravehandTitle/N${index}`).flatMap((path) => [
      path,
      `${path}/In`,
    ]);
    const layout = Object.fromEntries(paths.map((path) => [`+${path}`, { kind: "empty" }]));
    expect(
      [...read(JSON.stringify({ layout })).nodes.keys()].filter((path) => /\/N\d/.test(path)).sort(),
    ).toEqual(paths.sort());
  });

  it("refuses a file over 1 MB", () => {
    expect(() => OverridesFile.read(saved(" ".repeat(2 ** 20 + 1)))).toThrow("limit of 1 MB");
  });

  it("answers any damage with a result or a place, never a crash", () => {
    const inserts = fc.oneof(
      fc.jsonValue().map((value) => JSON.stringify(value)),
      fc.constantFrom(...'+{}[]",:'),
    );
    const damage = fc.property(fc.nat(EXAMPLE.length), fc.nat(8), inserts, (at, length, insert) => {
      try {
        read(EXAMPLE.slice(0, at) + insert + EXAMPLE.slice(at + length));
      } catch (error) {
        expect(error).toBeInstanceOf(JsonError);
      }
    });
    fc.assert(damage, { seed: 7, numRuns: 300 });
  });
});

describe("the commands", () => {
  it("show a table with the overrides in", () => {
    const { stdout } = gravehand("overrides", "MINIONS.zombie", "--overrides", saved(EXAMPLE));
    expect(JSON.parse(stdout)).toEqual({ ...stock.MINIONS.zombie, hp: 75 });
  });

  it("stop at a mistake in one line, and leave the workspace alone", () => {
    const workspace = makeWorkspace();
    const before = snapshot(workspace);
    const { status, stderr } = gravehand("sync", workspace, "--overrides", saved('{ "CARD": {} }'));
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/o\.json:1:3: There is no table "CARD".*\n$/),
    ]);
    expect(snapshot(workspace)).toEqual(before);
  });

  it("refuse a named file that is not there", () => {
    expect(gravehand("sim", "combat", "--overrides", "none.json")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("none.json does not exist"),
    });
  });
});
