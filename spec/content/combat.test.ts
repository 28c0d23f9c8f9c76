import { expect, it } from "vitest";
import { cardProblems, foeProblems, problems } from "../../scripts/validate/tables/combat";
import { CARDS } from "../../src/content/cards/index";
import { FOES } from "../../src/content/combat/foes";

it("finds nothing wrong with the shipped tables", () => {
  expect(problems()).toEqual([]);
});

it.each([
  [{ effects: [{ kind: "damge", amount: 1 }] }, 'the effect "damge" does not exist. Use one of: block,'],
  [{ effects: [{ kind: "status", id: "poisen", amount: 1 }] }, 'the status id "poisen" does not exist'],
  [{ effects: [{ kind: "raise", amount: 1 }] }, 'the raise id "" does not exist'],
  [{ effects: [{ kind: "damage", amount: 1.5 }] }, "the damage amount is 1.5. Use a whole number"],
  [{ target: "none" }, "an effect needs a target"],
  [{ cost: -1 }, "the cost is -1"],
  [{ upgrade: undefined }, "it has no upgrade"],
  [{ upgrade: { amounts: [9, 9] } }, "more amounts than the card has effects"],
])("refuses a card with %j", (change, message) => {
  expect(cardProblems({ ...CARDS.strike, ...change } as never)).toEqual([expect.stringContaining(message)]);
});

it("refuses a foe whose pattern names a move that it lacks", () => {
  expect(foeProblems({ ...FOES.archer, wounded: { cycle: ["flee"] } })).toEqual([
    'the move "flee" does not exist. Use one of: mark, volley. The nearest is "mark".',
  ]);
});
