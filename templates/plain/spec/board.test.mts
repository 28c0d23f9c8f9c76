// The same spec for Node, which needs no Lua on the machine. Keep whichever you like.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playWorld } from "gravehand/play";

test("the board counts a press", async () => {
  const world = await playWorld({ lenient: true });
  const ann = world.join("Ann", { locale: "en" });
  ann.click("MyBoard/Play");
  world.advance(1);
  assert.ok(ann.sees("Presses: 1"));
});
