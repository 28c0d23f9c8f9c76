import { describe, expect, it } from "vitest";
import { describe as describeReport, simulate } from "../../scripts/sim/survival";
import { gravehand } from "../support/command";

describe("gravehand sim survival", () => {
  it("gives the same runs and digest as the embedded VM, and a table of them", async () => {
    const { stdout, status } = gravehand("sim", "survival", "--runs", "2", "--seed", "3", "--json");
    const embedded = await simulate({ runs: 2, seed: 3 }, false);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual(embedded);
    expect(embedded).toMatchObject({ runs: 2, errors: 0 });
    expect(embedded.games[1].wave).toBeGreaterThanOrEqual(5);
    expect(describeReport(embedded)).toMatch(/^never summons +staff +1 /m);
  });
});
