import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cameraModel, spriteModel, writeModel } from "../../../lib/workspace/model";
import { writeGroup } from "../../../lib/workspace/ui/generate";
import { button, empty, group, sprite, text, type UiNode } from "../../../lib/workspace/ui/layout";
import { regenerate } from "../../../lib/workspace/ui/regenerate";
import { PLATE, stockDefaultGroup, temporaryFolder, writeFiles } from "../../support/workspace";
import { componentOf, entitiesOf, entityAt, handOf, REAL } from "./support";

const generate = (...nodes: UiNode[]) => entitiesOf(writeGroup(group("Hud", { order: 4 }, nodes)));
const idsOf = (file: Buffer) => entitiesOf(file).map(({ id }) => id);

describe("generating a UI group", () => {
  it("lists entities depth first, with their order, constraints and component names", () => {
    const entities = generate(
      empty("A", { alpha: 0.5 }, [text("T", { enabled: false })]),
      sprite("B", { ruid: PLATE, touch: true }),
    );
    expect(
      entities.map(({ path, jsonString: body }) => [
        path,
        body.displayOrder,
        body.pathConstraints,
        body.enable,
      ]),
    ).toEqual([
      ["/ui/Hud", 4, "//", true],
      ["/ui/Hud/A", 0, "///", true],
      ["/ui/Hud/A/T", 0, "////", false],
      ["/ui/Hud/B", 1, "///", true],
    ]);
    expect(componentOf(entities[0], "UIGroup")).toMatchObject({
      DefaultShow: false,
      GroupOrder: 4,
      GroupType: 2,
    });
    expect(componentOf(entities[1], "CanvasGroup").GroupAlpha).toBe(0.5);
    expect(entities[3].componentNames).toBe(
      "MOD.Core.UITransformComponent,MOD.Core.SpriteGUIRendererComponent,MOD.Core.UITouchReceiveComponent",
    );
  });

  it("lets the pointer through everything but buttons and touch receivers", () => {
    const look = { ruid: PLATE };
    const [, ...entities] = generate(
      text("A", {}),
      sprite("B", look),
      button("C", look),
      sprite("D", { ...look, touch: true }),
    );
    const blocks = entities.map((entity) => componentOf(entity, "SpriteGUIRenderer").RaycastTarget ?? true);
    expect(blocks).toEqual([false, false, true, true]);
  });

  it("writes the engine's numbers for fills, alignment, overflow and rotation", () => {
    const label = {
      text: 'a "b"',
      align: "bottomLeft",
      overflow: "ellipsis",
      outline: "#ff000000",
      rich: false,
    } as const;
    const [, entity] = generate(
      button("A", {
        ruid: PLATE,
        draw: { method: "radial360", origin: 2, amount: 0.5 },
        rotation: 180,
        label,
      }),
    );
    expect(componentOf(entity, "SpriteGUIRenderer")).toMatchObject({
      Type: 3,
      FillMethod: 4,
      FillOrigin: 2,
      FillAmount: 0.5,
    });
    expect(componentOf(entity, "Text")).toMatchObject({
      Text: 'a "b"',
      Alignment: 6,
      Overflow: 2,
      IsRichText: false,
      UseOutLine: true,
      OutlineColor: { r: 1, g: 0, b: 0, a: 0 },
    });
    expect(componentOf(entity, "UITransform")).toMatchObject({
      ZRotation: 180,
      QuaternionRotation: { z: 1, w: expect.closeTo(0) },
    });
  });

  it("keeps anchors, offsets, size and position in agreement", () => {
    const pair = fc.tuple(fc.integer({ min: -400, max: 400 }), fc.integer({ min: -400, max: 400 }));
    const anchor = fc.constantFrom("center", "topLeft", "right", "stretch", "stretchTop", "stretchCenter");
    const placement = fc.record({
      anchor,
      pivot: fc.constantFrom("center", "topRight", "bottom"),
      at: pair,
      size: pair,
      inset: pair,
    });
    const check = (outer, inner) => {
      const [, parent, child] = generate(empty("P", outer, [empty("C", inner)])).map((entity) =>
        componentOf(entity, "UITransform"),
      );
      for (const axis of ["x", "y"]) {
        const [min, max, low, high, pivot] = [
          "AnchorsMin",
          "AnchorsMax",
          "OffsetMin",
          "OffsetMax",
          "Pivot",
        ].map((key) => child[key][axis]);
        const span = parent.RectSize[axis];
        expect(child.anchoredPosition[axis]).toBeCloseTo(low + (high - low) * pivot);
        expect(child.RectSize[axis]).toBeCloseTo((max - min) * span + high - low);
        expect(child.Position[axis]).toBeCloseTo(
          (min + (max - min) * pivot - parent.Pivot[axis]) * span + child.anchoredPosition[axis],
        );
      }
    };
    fc.assert(fc.property(placement, placement, check), { seed: 7 });
  });

  it("writes a centred label's Alignment and Pivot, whose defaults are in doubt", () => {
    const [, label] = generate(text("T", {}));
    expect(componentOf(label, "Text").Alignment).toBe(4);
    expect(componentOf(label, "UITransform").Pivot).toEqual({ x: 0.5, y: 0.5 });
  });

  it("insets a stretched node evenly, wherever its pivot is", () => {
    const [, entity] = generate(empty("A", { anchor: "stretch", pivot: "topLeft", inset: [10, 20] }));
    expect(componentOf(entity, "UITransform")).toMatchObject({
      OffsetMin: { x: 10, y: 20 },
      OffsetMax: { x: -10, y: -20 },
    });
  });

  it.each([
    [[empty("A"), empty("A")], "/ui/Hud/A: two siblings have this name"],
    [[empty("A/B")], '/ui/Hud: "A/B" cannot name an entity'],
    [[text("A", { color: "red" })], '/ui/Hud/A: "red" is not a colour'],
    [[sprite("A", { ruid: "" })], '/ui/Hud/A: "" is not a RUID'],
  ])("names the entity in a faulty layout (%#)", (nodes, message) => {
    expect(() => generate(...nodes)).toThrow(message);
  });

  it.skipIf(!REAL)("writes the stock schema key for key as the stock popup has it", () => {
    const keysOf = (value) =>
      value instanceof Object ? Object.entries(value).map(([key, item]) => [key, keysOf(item)]) : [];
    const popup = entitiesOf(readFileSync(join(REAL, "stock/ui/PopupGroup.ui")));
    const nodes = [
      sprite("PopupPanel", { ruid: PLATE }),
      text("PopupMessage", {}),
      button("PopupBtnOK", { ruid: PLATE, label: {} }),
    ];
    for (const ours of entitiesOf(writeGroup(group("PopupGroup", { order: 2, stockSchema: true }, nodes)))) {
      expect(keysOf(ours)).toEqual(keysOf(entityAt(popup, ours.jsonString.name)));
    }
  });
});

describe("generating over an earlier file", () => {
  function earlier(content = writeGroup(handOf("a"))) {
    const folder = temporaryFolder();
    writeFiles(folder, { "DefaultGroup.ui": content });
    return { folder, ids: idsOf(Buffer.from(content)) };
  }

  it("changes no byte", () => {
    expect(regenerate(handOf("a"), earlier().folder, false).changed).toBe(false);
  });

  it("keeps the ids of the entities that stay", () => {
    const { folder, ids } = earlier();
    expect(idsOf(regenerate(handOf("b", "c"), folder, false).bytes).slice(0, 4)).toEqual(ids);
  });

  it("renews every id when asked", () => {
    const { folder, ids } = earlier();
    expect(new Set([...ids, ...idsOf(regenerate(handOf("a"), folder, true).bytes)]).size).toBe(8);
  });

  it("does not wipe a world's own DefaultGroup.ui", () => {
    expect(() => regenerate(handOf("a"), earlier(stockDefaultGroup()).folder, false)).toThrow(
      "Button_Attack",
    );
  });
});

describe("generating a model", () => {
  const valuesOf = (file) =>
    Object.fromEntries(file.ContentProto.Json.Values.map(({ Name, Value }) => [Name, Value]));

  it("gives a sprite model its name in lower case as its id", () => {
    const file = JSON.parse(writeModel(spriteModel("BigDot", { ruid: PLATE, orderInLayer: 7 })));
    expect([file.EntryKey, file.ContentProto.Json.Id]).toEqual(["model://bigdot", "bigdot"]);
    expect(valuesOf(file)).toMatchObject({ SpriteRUID: PLATE, OrderInLayer: 7 });
  });

  it("makes a camera rigid, centred and unconfined", () => {
    expect(valuesOf(JSON.parse(writeModel(cameraModel("Eye", { zoom: 50 }))))).toMatchObject({
      ConfineCameraArea: false,
      ZoomRatio: 50,
      Damping: { $type: "MOD.Core.MODVector2, MOD.Core", x: 0, y: 0 },
      ScreenOffset: { x: 0.5, y: 0.5 },
    });
  });
});
