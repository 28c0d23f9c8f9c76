import { expect, it } from "vitest";
import { checkFolder } from "../../../lib/checker/check-folder";
import { buildGame } from "../../../scripts/game/build-game";

it("our own build passes the checker with no finding", async () => {
  expect(checkFolder(await buildGame())).toEqual([]);
});
