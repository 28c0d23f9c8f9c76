import { describe, expect, it, onTestFinished } from "vitest";
import { problems } from "../../scripts/validate/tables/run";
import { ACTS } from "../../src/content/run/acts";
import { GEAR, RARITIES } from "../../src/content/run/gear";
import { TITLES } from "../../src/content/run/hero";
import { QUESTS } from "../../src/content/run/quests";
import { BATTLE_PAY, TREASURES } from "../../src/content/run/rewards";
import { PRICES_PER_LEVEL, SHOPS } from "../../src/content/run/shops";

describe("the Adventure's content check", () => {
  it("finds nothing in the shipped tables", () => {
    expect(problems()).toEqual([]);
  });

  it.each([
    [GEAR.ring.triggers, "epic", "sparkle", 'GEAR.ring.triggers.epic is "sparkle". Use one of: reaping'],
    [GEAR.armor.rates[0], "every", 0, "GEAR.armor.rates[0].every is 0. Use a whole number from 1"],
    [RARITIES.epic, "basePower", 0, "RARITIES.epic is no stronger than the rarity below"],
    [RARITIES.legendary, "powerPerTenLevels", 500, "RARITIES.legendary: the power at the top level is"],
    [ACTS[0], "ambushWave", 21, "ACTS[0].ambushWave is 21"],
    [QUESTS.oldDebts, "goal", 1, "QUESTS.oldDebts.goal, which must take more than one node"],
    [QUESTS.oldDebts, "deed", "naps", 'QUESTS.oldDebts.deed is "naps"'],
    [TREASURES, "armory", [], "TREASURES.armory is empty"],
    [BATTLE_PAY.elite.loot[0], "rarity", "mythic", 'BATTLE_PAY.elite.loot[0].rarity is "mythic"'],
    [SHOPS.town, "stock", [{ kind: "gold", perLevel: 1 }], "SHOPS.town.stock holds gold or max HP"],
    [PRICES_PER_LEVEL.ward, "charm", 1.5, "PRICES_PER_LEVEL.ward.charm is 1.5"],
    [TITLES.digger, "fromLevel", 2, "TITLES has none for a new hero"],
  ] as [object, string, unknown, string][])(
    "names the place and the mend (%#: a bad $1)",
    (row, key, value, problem) => {
      const sound = Reflect.get(row, key);
      onTestFinished(() => void Reflect.set(row, key, sound));
      Reflect.set(row, key, value);
      expect(problems()).toEqual([expect.stringContaining(problem)]);
    },
  );
});
