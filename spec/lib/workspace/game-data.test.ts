import { describe, expect, it } from "vitest";
import { loadLayouts } from "../../../scripts/game/content";
import { writeGameData } from "../../../scripts/game/game-data";
import { makeWorkspace, snapshot, temporaryFolder, writeFiles } from "../../support/workspace";

const layouts = await loadLayouts();

describe("writing the game's data into a build", () => {
  it("adds the UI groups and models, and drops those of an earlier build", () => {
    const out = temporaryFolder();
    writeFiles(out, { "ui/GravehandGone.ui": "{}", "ui/Other.ui": "{}" });
    writeGameData(out, layouts);
    const paths = Object.keys(snapshot(out));
    expect(paths).toEqual(
      expect.arrayContaining([
        "ui/DefaultGroup.ui",
        "ui/Other.ui",
        "RootDesk/MyDesk/Gravehand/Models/GravehandSprite.model",
      ]),
    );
    expect(paths).not.toContain("ui/GravehandGone.ui");
  });

  it("never writes over a real world", () => {
    const root = makeWorkspace();
    const before = snapshot(root);
    expect(() => writeGameData(root, layouts)).toThrow(/is a Maker workspace.*gravehand sync/);
    expect(snapshot(root)).toEqual(before);
  });
});
