import { expect, it } from "vitest";
import { useBrowser } from "../support/browser";

const browser = useBrowser();

it("finds the game's own save again after the page is reloaded", async () => {
  const player = await browser.open({ Language: "en" });
  await player.advance(1);
  await player.click("GravehandTitle/Adventure");
  await player.advance(1);
  await player.reload();
  await player.advance(3);
  expect(await player.isShown("GravehandAdventure/Choice")).toBe(true);
});
