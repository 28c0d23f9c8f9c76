import { describe, expect, it } from "vitest";
import { problems } from "../../scripts/validate/tables/arena";
import { ATTACKS } from "../../src/content/arena/attacks";
import { FOES } from "../../src/content/arena/foes";
import { FORMATIONS } from "../../src/content/arena/formations";
import { RECIPES } from "../../src/content/arena/recipes";
import { UPGRADES } from "../../src/content/arena/upgrades";
import { MINIONS } from "../../src/content/minions";

function problemsWith(row: object, changes: object) {
  const fields = row as Record<string, unknown>;
  const before = Object.keys(changes).map((key) => [key, fields[key]]);
  Object.assign(row, changes);
  const found = problems();
  Object.assign(row, Object.fromEntries(before));
  return found;
}

describe("the arena's content check", () => {
  it("finds nothing in the shipped tables", () => {
    expect(problems()).toEqual([]);
  });

  it.each([
    [MINIONS.zombie, { every: 0 }, "MINIONS.zombie.every is 0. Use a number above 0."],
    [MINIONS.zombie, { corpses: 0 }, "MINIONS.zombie cannot be had."],
    [RECIPES.lich, { from: ["ghoul"] }, 'RECIPES.lich names "ghoul". Use one of: skeletonWarrior,'],
    [FOES.swarmer, { radius: 2 }, "FOES.swarmer.radius is 2. Keep it to 0.5"],
    [FOES.swarmer, { wave: 2 }, "The arena's first wave is empty."],
    [FOES.knight, { attacks: ["stab"] }, 'FOES.knight.attacks names "stab".'],
    [FOES.dragon.phases?.[2], { from: 0.9 }, "FOES.dragon.phases must start from 1 and fall"],
    [ATTACKS.wardens, { foes: ["dragon"] }, 'ATTACKS.wardens.foes names "dragon".'],
    [FORMATIONS.phalanx.shape, { rows: [5, 0] }, "FORMATIONS.phalanx.shape.rows.1 is 0."],
    [UPGRADES.slot, { perks: { luck: 1 } }, 'UPGRADES.slot.perks names "luck".'],
  ])("names the place and the mend of mistake %#", (row, changes, message) => {
    expect(problemsWith(row as object, changes)).toEqual([expect.stringContaining(message)]);
  });
});
