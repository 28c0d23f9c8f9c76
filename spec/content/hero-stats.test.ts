import { describe, expect, it, onTestFinished } from "vitest";
import { problems } from "../../scripts/validate/tables/hero-stats";
import { BASE_STATS } from "../../src/content/hero-stats";

describe("the check of the hero's starting stats", () => {
  it("finds nothing in the shipped table", () => {
    expect(problems()).toEqual([]);
  });

  it.each([
    ["maxHp", 301, "Use a whole number from 1 to 300."],
    ["maxHp", 99.5, "Use a whole number from 1 to 300."],
    ["summonSlots", 0, "Use a whole number from 1 to 15."],
    ["summonCooldown", 0.4, "Use a number from 0.5 to 60."],
  ] as const)("refuses a %s of %d", (stat, value, mend) => {
    const sound = BASE_STATS[stat];
    onTestFinished(() => void (BASE_STATS[stat] = sound));
    BASE_STATS[stat] = value;
    expect(problems()).toEqual([`BASE_STATS.${stat} is ${value}. ${mend}`]);
  });
});
