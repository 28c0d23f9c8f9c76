import { describe, expect, it, onTestFinished } from "vitest";
import { problems } from "../../scripts/validate/tables/wayside";
import { LINEAGES } from "../../src/content/lineages";
import { EVENTS } from "../../src/content/run/events/index";
import { TOLLS } from "../../src/content/tolls";

const [rob, lieDown] = EVENTS.ownFuneral.options;
const twoPicks = [{ kind: "stitch" }, { kind: "remove", of: "any" }];

describe("the check of events, lineages and Tolls", () => {
  it("finds nothing in the shipped tables", () => {
    expect(problems()).toEqual([]);
  });

  it.each([
    [rob.outcomes[1], "id", "remors", 'EVENTS.ownFuneral.options[0].outcomes[1].id is "remors"'],
    [lieDown.outcomes[0], "percent", -100, "options[1].outcomes[0].percent is -100"],
    [lieDown, "outcomes", twoPicks, "options[1].outcomes picks a card too late"],
    [lieDown, "next", 0, "options[1].next is 0. Use a later stage"],
    [lieDown, "needs", { kind: "mark", id: "wept" }, 'options[1].needs.id is "wept"'],
    [EVENTS.taxman, "options", [rob, rob, rob, rob], "the number at stage 0 is 4"],
    [LINEAGES.leech.adventure.swaps[0], "to", "lance", 'LINEAGES.leech.adventure.swaps[0].to is "lance"'],
    [TOLLS.toll3.adventure, "bossMoveEvery", 0, "TOLLS.toll3.adventure.bossMoveEvery is 0"],
    [TOLLS.toll10, "level", 12, "Number them from 1, with no gap"],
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
