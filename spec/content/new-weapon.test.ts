import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { loadAfresh } from "../../lib/load-afresh";
import { inPackage } from "../../lib/package-root";
import { loadLayouts } from "../../scripts/game/content";
import { readPatch } from "../../scripts/game/overrides";
import type { playArena } from "../../bots/survival";
import { temporaryFolder, writeFiles } from "../support/workspace";

const EXAMPLE = /```json\n(\{\s+"WEAPONS".+?)```/s.exec(
  readFileSync(inPackage("docs/extending.md"), "utf8"),
)![1];

function patchOf(text: string) {
  const folder = temporaryFolder();
  writeFiles(folder, { "o.json": text });
  return readPatch(join(folder, "o.json"));
}

it("fights with the manual's new weapon, which takes the card of its kind", async () => {
  const patch = (await patchOf(EXAMPLE))!;
  await loadLayouts(patch);
  const folders = [inPackage("src"), inPackage("bots")];
  const [bot] = await loadAfresh([inPackage("bots/survival.ts")], {
    folders,
    substitutes: patch.substitutes,
  });
  const setup = { mode: "survival", seed: 1, weapon: "scythe" as "staff", meta: {}, wave: 14 } as const;
  const { damage, upgrades } = (bot.playArena as typeof playArena)(setup, "loner");
  expect(damage.weapon).toBeGreaterThan(0);
  expect([upgrades.staff! > 0, upgrades.arrow]).toEqual([true, undefined]);
});

it("says what a new weapon lacks", async () => {
  await expect(patchOf('{ "WEAPONS": { "+bow": {} } }')).rejects.toThrow(/"kind".*swing.*shot/);
});
