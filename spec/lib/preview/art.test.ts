import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { readPictures } from "../../../lib/preview/pictures";
import { ART_FOLDER } from "../../../scripts/game/game-manifest";
import { ART } from "../../../src/content/art";
import { FOE_NAMES, MINION_NAMES } from "../../../src/content/bestiary";
import { FOE_LOOKS } from "../../../src/content/foe-looks";

const pictures = readPictures(ART, ART_FOLDER);

it("gives every thing a RUID and a picture of its own, and leaves no stand-in unused", () => {
  const ids = Object.keys(ART).sort();
  expect(readdirSync(ART_FOLDER).sort()).toEqual(ids.map((id) => `${id}.svg`).sort());
  for (const ruid of Object.keys(pictures)) expect(ruid).toMatch(/^[0-9a-f]{32}$/);
});

it("has a look for every creature", () => {
  expect(
    Object.keys({ ...MINION_NAMES, ...FOE_NAMES }).filter((id) => !(id in ART || id in FOE_LOOKS)),
  ).toEqual([]);
});

it("reads a nine-slice border from the picture", () => {
  expect([pictures[ART.panel.ruid].border, pictures[ART.zombie.ruid].border]).toEqual([14, 0]);
});
