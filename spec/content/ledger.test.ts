import { join } from "node:path";
import { expect, it } from "vitest";
import { loadLayouts, loadModule } from "../../scripts/game/content";
import { readPatch } from "../../scripts/game/overrides";
import { blocksOf } from "../support/manual";
import { temporaryFolder, writeFiles } from "../support/workspace";

async function checked(text: string) {
  const folder = temporaryFolder();
  writeFiles(folder, { "o.json": text });
  const patch = await readPatch(join(folder, "o.json"));
  await loadLayouts(patch);
  return patch;
}

it("takes the manual's deed, which can be done, and its freed lineage", async () => {
  const patch = await checked(blocksOf("docs/ledger-setup.md")[0].body);
  const { isUnlocked, settleDeeds } = await loadModule("src/profile/ledger/deeds.ts", patch);
  const ledger = { feats: { runs: 3 }, deeds: [], foes: {}, cards: [], wins: {} };
  settleDeeds(ledger);
  expect([ledger.deeds, isUnlocked(ledger, "lineage", "widow")]).toEqual([["firstRun", "gravedigger"], true]);
});

it("names each mistake in the Ledger's tables", async () => {
  const mistakes = {
    DEEDS: {
      firstRun: { goal: 0, opens: { lineage: "sexton" } },
      dawn: { opens: { ground: "catacom" } },
      revenge: { opens: null },
    },
    LEGION_COLOURS: { ash: { tint: "grey" } },
    SETTINGS: { Badges: "dwan=AB12" },
  };
  const message = await checked(JSON.stringify(mistakes)).then(() => "", String);
  for (const words of [
    "DEEDS.firstRun.goal is 0",
    "which every player starts with",
    'Did you mean "catacomb"?',
    "GOODS.weddingRing",
    "LEGION_COLOURS.ash.tint",
    'Did you mean "dawn"?',
  ])
    expect(message).toContain(words);
});
