import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { playWorld } from "../../scripts/api/play-world";
import { gravehand } from "../support/command";
import { makeWorkspace, snapshot, temporaryFolder, writeFiles } from "../support/workspace";

it("packs a game that replaces no file, deals cards without the merged hand, and is taken over by sync", async () => {
  const archive = join(temporaryFolder(), "게임.zip");
  expect(gravehand("pack", archive).status).toBe(0);
  const files = Object.entries(unzipSync(readFileSync(archive))).map(([path, bytes]) => [
    path,
    Buffer.from(bytes),
  ]);
  const unpacked = Object.fromEntries(files);
  expect(unpacked["Gravehand guide/README.txt"].toString()).toMatch(/압축 파일[^]*Unpack/);
  expect(unpacked["Gravehand guide/pictures/gh_zombie.png"].toString("latin1", 1, 4)).toBe("PNG");

  const workspace = makeWorkspace();
  const before = snapshot(workspace);
  writeFiles(workspace, unpacked);
  expect(snapshot(workspace)).toMatchObject(before);
  const world = await playWorld({
    folders: [workspace],
    fps: 20,
    properties: { Gravehand: { TestMode: "fight" } },
  });
  const ann = world.join("Ann");
  world.advanceUntil(() => ann.canClick("/ui/GravehandHand/CardHand/Card1"));

  const { stdout, status } = gravehand("sync", workspace);
  expect([status, stdout.includes("Backup")]).toEqual([0, false]);
  const hands = ["DefaultGroup", "GravehandHand"].map((name) =>
    readFileSync(join(workspace, `ui/${name}.ui`), "utf8"),
  );
  expect(hands.map((text) => text.includes("CardHand"))).toEqual([true, false]);
});
