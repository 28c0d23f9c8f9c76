import { expect, it } from "vitest";
import { comparePrograms, describeDifference } from "../../../scripts/soak/programs/campaign";

const SEED = Number(process.env.GRAVEHAND_SEED ?? 1);

it("gives Node's answers for generated programs", () => {
  const { compared, examples } = comparePrograms(50, SEED);
  expect(examples.map(describeDifference)).toEqual([]);
  expect(compared).toBe(50);
});
