import { expect, it } from "vitest";
import { measure } from "../../scripts/bench/frame-calls";

it("calls the engine at most 1.5 times for a moving sprite, and never for a hidden one or an idle menu", async () => {
  const figures = await measure();
  expect(figures.movingSprites).toBeGreaterThan(120);
  expect(figures.engineCallsPerFrame).toBeLessThanOrEqual(1.5);
  expect(figures).toMatchObject({ engineCallsWhenHidden: 0, engineCallsOnIdleMenu: 0 });
});
