import { describe, expect, it } from "vitest";
import { gravehand } from "../support/command";

describe("gravehand sim adventure", () => {
  it("prints a balance report, with the digest that the same seed gives as JSON", () => {
    const options = ["sim", "adventure", "--runs", "1", "--seed", "7"];
    const report = JSON.parse(gravehand(...options, "--json").stdout);
    expect(report).toMatchObject({ runs: 1, errors: 0 });
    expect(report.cards.length).toBeGreaterThan(0);

    const { stdout, status } = gravehand(...options);
    expect(status).toBe(0);
    expect(stdout).toContain(`digest ${report.digest}`);
    expect(stdout).toMatch(/^Card +offered +pick rate +runs +win rate$/m);
    expect(stdout).toMatch(/^Enemy +deaths$/m);
  });
});
