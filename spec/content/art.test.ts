import { expect, it } from "vitest";
import { ART_FOLDER, pictureFiles, readSources } from "../../scripts/pictures/sources";
import { describeLook, pretendImports, standIns } from "../../scripts/pictures/stand-ins";
import { cardLook } from "../../src/client/cards/card-art";
import { ART } from "../../src/content/art";
import { LIBRARY } from "../../src/content/art-library/index";
import type { LibraryPicture } from "../../src/content/art-library/types";
import { FOE_NAMES, MINION_NAMES } from "../../src/content/bestiary";
import { CARDS } from "../../src/content/cards/index";
import { STATUS_ICONS } from "../../src/content/combat/status-icons";
import { STATUSES } from "../../src/content/combat/statuses";
import { FOE_LOOKS } from "../../src/content/foe-looks";
import { GOODS } from "../../src/content/goods/index";

const library: LibraryPicture[] = Object.values(LIBRARY);
const sources = await readSources(undefined);

it("has a drawing for every row, none unused, and fewer than 250 in all", () => {
  const drawn = pictureFiles(ART_FOLDER).map(([id]) => id);
  expect(drawn.sort()).toEqual(sources.map(({ id }) => id.toLowerCase()).sort());
  expect(drawn.length).toBeLessThan(250);
});

it("names the source of every RUID, and lists none that no row uses", () => {
  const used = new Set(Object.values(ART).map(({ ruid }) => ruid));
  expect(library.map(({ ruid }) => ruid).sort()).toEqual([...used].sort());
  expect(library.filter(({ source, name }) => !source || !name)).toEqual([]);
});

it("has a look for every creature", () => {
  expect(
    Object.keys({ ...MINION_NAMES, ...FOE_NAMES }).filter((id) => !(id in ART || id in FOE_LOOKS)),
  ).toEqual([]);
});

it("gives every minion clips in which to strike and to fall", () => {
  for (const id of Object.keys(MINION_NAMES)) {
    const { clips } = library.find(({ ruid }) => ruid === ART[id as keyof typeof ART].ruid)!;
    expect(Object.keys(clips ?? {}), id).toEqual(expect.arrayContaining(["attack", "die"]));
  }
});

it("previews the library's panel with a nine-slice border, and an imported one with none", () => {
  const imported = pretendImports(sources);
  const pictures = standIns(sources, library, imported);
  expect([pictures[ART.panel.ruid].border, pictures[imported.panel].border]).toEqual([14, 0]);
  expect(pictures[LIBRARY.coolieZombie.clips.die]).toMatchObject({ name: "zombie", isClip: true, pivotY: 0 });
});

it("owns up to stand-ins unless every picture is imported", () => {
  const all = pretendImports(sources);
  const looks = [{}, { zombie: all.zombie }, all].map((imported) => describeLook(sources, imported));
  expect(looks.map(({ text, hasStandIns }) => [text.split(":")[0], hasStandIns])).toEqual([
    ["Library look", true],
    ["Mixed look", true],
    ["Imported look", false],
  ]);
});

it("gives each enemy but the player's own dead a picture of its own", () => {
  expect(Object.keys(FOE_LOOKS).filter((id) => !/^(risen|restless)/.test(id))).toEqual([]);
});

it("gives every status an icon that no other has", () => {
  expect(Object.keys(STATUS_ICONS).sort()).toEqual(Object.keys(STATUSES).sort());
  expect(new Set(Object.values(STATUS_ICONS)).size).toBe(Object.keys(STATUSES).length);
});

it("gives no two cards the same look", () => {
  const looks = Object.entries(CARDS).map(([id, card]) => {
    const { art, badge } = cardLook({ ...card, id, upgraded: false });
    return `${art} ${badge}`;
  });
  expect(looks.filter((look, index) => looks.indexOf(look) !== index)).toEqual([]);
});

it("gives no two grave goods the same look", () => {
  const looks = Object.values(GOODS).map(({ look }) => `${look.art} ${look.badge}`);
  expect(looks.filter((look, index) => looks.indexOf(look) !== index)).toEqual([]);
});
