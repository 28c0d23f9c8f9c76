import { chmodSync, lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { PACKAGE_ROOT } from "../../lib/package-root";
import { componentOf, editUi, entitiesOf, entityAt, HAND, read, withChild } from "../lib/workspace/support";
import { gravehand } from "../support/command";
import { makeWorkspace, stockDefaultGroup, writeFiles } from "../support/workspace";

const ui = (...args: string[]) => gravehand("ui", ...args);
const COMMITTED = readFileSync(join(PACKAGE_ROOT, HAND), "utf8");

describe("the committed card hand", () => {
  const entities = entitiesOf(COMMITTED);
  const transformOf = (end: string) => componentOf(entityAt(entities, end), "UITransform");
  const RED = { r: 0.9, g: 0.55, b: 0.5, a: 1 };
  const BLUE = { r: 0.55, g: 0.7, b: 0.95, a: 1 };

  it("is the root group and 21 entities", () => {
    const cards = [1, 2, 3, 4, 5].flatMap((n) => [
      [`/CardHand/Card${n}`, "uisprite"],
      ...["Cost", "Name", "Desc"].map((label) => [`/CardHand/Card${n}/${label}`, "uitext"]),
    ]);
    const found = entities.map(({ path, jsonString }) => [
      path.replace("/ui/DefaultGroup", ""),
      jsonString.modelId,
    ]);
    expect(found).toEqual([["", "uigroup"], ["/CardHand", "uiempty"], ...cards]);
  });

  it("is 1020 x 300, centred, 30 pixels above the bottom edge", () => {
    const bottom = { x: 0.5, y: 0 };
    expect(transformOf("CardHand")).toMatchObject({
      AnchorsMin: bottom,
      AnchorsMax: bottom,
      RectSize: { x: 1020, y: 300 },
      OffsetMin: { x: -510, y: 30 },
    });
  });

  it.each([
    [1, -400, RED, ["1", "타격", "피해 6"]],
    [2, -200, RED, ["1", "타격", "피해 6"]],
    [3, 0, BLUE, ["1", "방어", "방어도 5"]],
    [4, 200, BLUE, ["1", "방어", "방어도 5"]],
    [5, 400, RED, ["2", "강타", "피해 10"]],
  ])("has card %d at x = %d, with its tint and texts", (n, x, Color, texts) => {
    const card = `Card${n}`;
    expect(transformOf(card)).toMatchObject({ anchoredPosition: { x, y: 0 }, RectSize: { x: 180, y: 250 } });
    expect(componentOf(entityAt(entities, card), "SpriteGUIRenderer")).toMatchObject({
      Color,
      ImageRUID: { DataId: "cd0560c4fc7f3b14994b90a502f00a21" },
    });
    const labels = ["Cost", "Name", "Desc"].map((label) =>
      componentOf(entityAt(entities, `${card}/${label}`), "Text"),
    );
    expect(labels.map(({ Text }) => Text)).toEqual(texts);
    expect(labels.slice(1).map(({ FontSize }) => FontSize)).toEqual([28, 22]);
    for (const label of labels)
      expect([label.FontColor.r, label.OutlineColor.r]).toEqual([0.4509804, 0.698039234]);
    expect(transformOf(`${card}/Cost`)).toMatchObject({
      AnchorsMin: { x: 0, y: 1 },
      RectSize: { x: 48, y: 48 },
    });
    expect([transformOf(`${card}/Name`).AnchorsMin, transformOf(`${card}/Desc`).AnchorsMin]).toEqual([
      { x: 0.5, y: 1 },
      { x: 0.5, y: 0 },
    ]);
  });
});

describe("gravehand ui", () => {
  it("finds every committed file in step with its layout", () => {
    expect(ui("--check")).toMatchObject({ stderr: "", status: 0 });
  });

  it("merges into a creator's file once, and renews ids only with --fresh", () => {
    const root = makeWorkspace();
    const file = join(root, HAND);
    const original = read(root, HAND);
    expect(ui(file, "--check")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("does not match"),
    });
    expect(read(root, HAND)).toBe(original);
    expect(ui(file).stdout).toContain("Refresh before you save");
    const merged = read(root, HAND);
    expect(entitiesOf(merged)).toHaveLength(7 + 21);
    expect([ui(file).status, read(root, HAND)]).toEqual([0, merged]);
    ui(file, "--fresh");
    expect(new Set([merged, read(root, HAND)].flatMap(entitiesOf).map(({ id }) => id)).size).toBe(
      7 + 21 + 21,
    );
  });

  it("names and backs up an edit to the hand that it resets", () => {
    const edited = editUi(
      COMMITTED,
      (entities) => (componentOf(entityAt(entities, "Card3/Name"), "Text").Text = "수비"),
    );
    const root = makeWorkspace({ [HAND]: edited });
    expect(ui(join(root, HAND)).stdout).toContain("/ui/DefaultGroup/CardHand/Card3/Name");
    const backups = join(root, ".gravehand/backups");
    expect(readdirSync(backups).map((name) => read(backups, name))).toEqual([edited]);
  });

  it.skipIf(process.platform === "win32")("writes through a link, and leaves it a link", () => {
    const root = makeWorkspace();
    symlinkSync(join(root, HAND), join(root, "link.ui"));
    ui(join(root, "link.ui"));
    expect([lstatSync(join(root, "link.ui")).isSymbolicLink(), entitiesOf(read(root, HAND)).length]).toEqual([
      true,
      28,
    ]);
  });

  it.each([
    ["broken", '{\r\n  "Id": ,', 0o644, /DefaultGroup\.ui:2:9: Expected a value/],
    [
      "with a CardHand of its own",
      withChild(stockDefaultGroup(), "DefaultGroup", "CardHand"),
      0o644,
      /not Gravehand's.*21 fixed paths.*Rename/,
    ],
    // Root may write anything.
    ...(process.getuid?.() === 0 ? [] : [["read-only", stockDefaultGroup(), 0o444, /is read-only/]]),
  ])("refuses a file that is %s, and leaves it untouched", (_name, content, mode, message) => {
    const root = makeWorkspace();
    writeFiles(root, { [HAND]: content });
    chmodSync(join(root, HAND), mode);
    const { status, stderr } = ui(join(root, HAND));
    expect([status, stderr.trim().split("\n"), read(root, HAND)]).toEqual([
      1,
      [expect.stringMatching(message)],
      content,
    ]);
  });
});
