import { describe, expect, it } from "vitest";
import { inPackage } from "../../lib/package-root";
import { readSprite } from "../../lib/workspace/sprites";
import { matchImports, type Imports } from "../../scripts/pictures/imports";
import { describeImports } from "../../scripts/pictures/report";
import { ART } from "../../src/content/art";
import { ruidFor, spriteFile } from "../support/sprites";

const SOURCES = (["zombie", "act1", "boneGolem"] as const).map((id) => ({
  id,
  art: ART[id],
  file: inPackage(`art/${id}.svg`),
  isOverridden: false,
}));
const ZOMBIE = ruidFor("gh_zombie");
const LATER = { ruid: ruidFor("again"), ticks: "637951103317665559" };

function match(files: Record<string, string>, known?: Imports["record"], exported = {}) {
  const sprites = Object.entries(files).map(([name, text]) => readSprite(`${name}.sprite`, text));
  return matchImports(SOURCES, sprites, known, exported);
}

describe("matching imported pictures", () => {
  const zombie = spriteFile("gh_zombie");

  it("uses a partial import, and names the rest", () => {
    expect(describeImports(match({ gh_zombie: zombie, Tree: spriteFile("Tree"), Bad: "{" }))).toEqual([
      "Art: 1 of 3 pictures of ours are in use.",
      "  Missing, so drawn from Nexon's library: gh_act1, gh_boneGolem.",
    ]);
  });

  it("tells how to get the art when none is imported", () => {
    expect(describeImports(match({})).join("\n")).toMatch(/^Art: 0 of 3.*\n.*"gravehand art <dir>"/);
  });

  it.each([
    ["a BOM", { gh_zombie: `\uFEFF${zombie}` }, ZOMBIE, undefined],
    ["a RUID in capitals", { gh_zombie: zombie.replaceAll(ZOMBIE, ZOMBIE.toUpperCase()) }, ZOMBIE, undefined],
    ["a renamed file", { walker: zombie }, ZOMBIE, "walker.sprite is a renamed gh_zombie"],
    ["a renamed entry", { gh_zombie: spriteFile("walker", { ruid: ZOMBIE }) }, ZOMBIE, "is a renamed"],
    ["another case", { GH_Zombie: spriteFile("GH_Zombie", { ruid: ZOMBIE }) }, ZOMBIE, "is a renamed"],
    [
      "a copy",
      { "a/gh_zombie (2)": zombie, "b/gh_zombie": zombie },
      ZOMBIE,
      "2 times. b/gh_zombie.sprite is used",
    ],
    [
      "a second import",
      { gh_zombie: zombie, gh_zombie_1: spriteFile("gh_zombie_1", LATER) },
      LATER.ruid,
      "delete gh_zombie.sprite",
    ],
    ["a misspelt name", { gh_zombi: spriteFile("gh_zombi") }, undefined, "The nearest is gh_zombie."],
    ["half a file", { gh_zombie: zombie.slice(0, 200) }, undefined, "it is not valid JSON"],
    [
      "no RUID",
      { gh_zombie: spriteFile("gh_zombie", { ruid: '"); evil()' }) },
      undefined,
      "it holds no RUID",
    ],
    ["two RUIDs", { gh_zombie: zombie.replace(ZOMBIE, LATER.ruid) }, undefined, "two different RUIDs"],
    ["a broken twin", { "a/gh_zombie": "", "b/gh_zombie": zombie }, ZOMBIE, "a/gh_zombie.sprite is left out"],
  ])("copes with %s", (_name, files, ruid, line) => {
    const { ruids, oddities } = match(files);
    expect(ruids.zombie).toBe(ruid);
    expect(oddities).toEqual(line ? [expect.stringContaining(line)] : []);
  });

  it("tells a numbered id from a numbered copy", () => {
    const { ruids } = match({ gh_act1_2: spriteFile("gh_act1_2"), gh_act12: spriteFile("gh_act12") });
    expect(ruids).toEqual({ act1: ruidFor("gh_act1_2") });
  });

  it("knows a picture by its RUID once it has been synced, whatever its name", () => {
    const { record } = match({ gh_zombie: zombie });
    expect(match({ walker: spriteFile("walker", { ruid: ZOMBIE }) }, record).ruids).toEqual({
      zombie: ZOMBIE,
    });
  });

  it("calls a picture changed from its export until it is imported again", () => {
    const first = match({ gh_zombie: zombie }, {}, { zombie: "an older drawing" });
    const second = match({ gh_zombie: zombie }, first.record);
    const third = match({ gh_zombie: spriteFile("gh_zombie", { ticks: LATER.ticks }) }, second.record);
    expect([first, second, third].map(({ changed }) => changed)).toEqual([["zombie"], ["zombie"], []]);
  });
});
