import { describe, expect, it } from "vitest";
import { withDefaults } from "../../../lib/workspace/settings";
import { makeWorkspace, writeFiles } from "../../support/workspace";
import { backupsIn, BELL, read, sync } from "./support";

const bell = ({ loud = "boolean Loud = true", tune = '"ko"', pitch = "0", rings = "1" } = {}) => `@Logic
script Bell extends Logic
	@Description("Whether it is heard.") property ${loud}
	@Description("What it plays.") property string Tune = ${tune}
	@Description("How high.") property integer Pitch = ${pitch}
	property integer Rings = ${rings}
end`;
const CHOSEN = { loud: "boolean Loud = false", tune: '"종 \\"$&\\""', pitch: "-2" };

function savedByMaker(choices) {
  const root = makeWorkspace();
  sync(root, { [BELL]: bell() });
  writeFiles(root, { [BELL]: bell(choices).replaceAll("\n", "\r\n") });
  return root;
}

it("a build can give settings other defaults, and nothing else", () => {
  const values = { Loud: false, Tune: "$& 종", Pitch: 0, Rings: 5, Other: 1 };
  expect(withDefaults(bell(), values, JSON.stringify)).toBe(
    bell({ loud: "boolean Loud = false", tune: '"$& 종"' }),
  );
});

describe("a setting chosen in Maker's inspector", () => {
  it("is no edit, and is left alone", () => {
    const root = savedByMaker(CHOSEN);
    const saved = read(root, BELL);
    sync(root, { [BELL]: bell() });
    expect([read(root, BELL), backupsIn(root)]).toEqual([saved, []]);
  });

  it("outlives one upgrade after another", () => {
    const root = savedByMaker(CHOSEN);
    for (const rings of ["2", "3"]) {
      sync(root, { [BELL]: bell({ rings, pitch: "5" }) });
      expect([read(root, BELL), backupsIn(root)]).toEqual([bell({ ...CHOSEN, rings }), []]);
    }
  });

  it("follows its script to another folder", () => {
    const root = savedByMaker(CHOSEN);
    const moved = BELL.replace("Bell", "Logics/Bell");
    sync(root, { [BELL]: undefined, [moved]: bell() });
    expect(read(root, moved)).toBe(bell(CHOSEN));
  });

  it("does not hold back the new default of another", () => {
    const root = savedByMaker({ pitch: "7" });
    sync(root, { [BELL]: bell({ tune: '"en"' }) });
    expect(read(root, BELL)).toBe(bell({ tune: '"en"', pitch: "7" }));
  });

  it("is kept when a real edit beside it is undone", () => {
    const root = savedByMaker({ pitch: "7", rings: "9" });
    sync(root, { [BELL]: bell() });
    expect(read(root, BELL)).toBe(bell({ pitch: "7" }));
    expect(backupsIn(root)).toHaveLength(1);
  });

  it.each([
    ["has changed its type", CHOSEN, { loud: "integer Loud = 3" }],
    ["is not of its type", { loud: 'boolean Loud = "no"' }, {}],
  ])("is backed up when it %s", (_, choices, upgrade) => {
    const root = savedByMaker({ loud: choices.loud });
    sync(root, { [BELL]: bell(upgrade) });
    expect(read(root, BELL)).toBe(bell(upgrade));
    expect(backupsIn(root)).toHaveLength(1);
  });
});
