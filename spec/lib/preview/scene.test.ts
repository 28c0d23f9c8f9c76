import fc from "fast-check";
import { expect, it } from "vitest";
import { createNodeVm } from "../../../lib/emulator/host/run-lua";
import { DESKTOP } from "../../../lib/preview/controls";
import { Machine } from "../../../lib/preview/machine";
import { Scene } from "../../../lib/preview/page/scene";
import { gameManifest } from "../../../scripts/game/game-manifest";
import { sampleWorld } from "../../support/sample-world";

/** What a node that draws nothing need not keep up to date. */
const UNDRAWN = { ruid: "", color: 0, layer: "", width: 0, height: 0 };

async function start(properties = {}) {
  const request = { players: 2, seed: 1, screen: DESKTOP, properties: { Sample: properties } };
  const machine = new Machine(createNodeVm(), await gameManifest(sampleWorld()), request);
  const scene = new Scene();
  const play = (lua = "nil", player = 1) => {
    machine.evaluate(lua, player);
    expect(machine.step({ player, inputs: [], frames: 1, secondsPerFrame: 1 / 60 })).toEqual([]);
    const changes = machine.changes(player);
    scene.apply(changes);
    return changes;
  };
  const node = (name: string) => [...scene.nodes.values()].find(({ path }) => path.endsWith(`/${name}`));
  // The second player takes a moment to reach the first one's client.
  machine.step({ player: 1, inputs: [], frames: 30, secondsPerFrame: 1 / 60 });
  play();
  return { play, scene, node, machine };
}

it("sends nothing for a still frame, and only what changed", async () => {
  const { play } = await start({ Dots: 500 });
  expect(play().patches).toEqual([]);
  expect(play("_Sample._T.dots[7].TransformComponent.Position.x = -1.25").patches).toEqual([
    { id: expect.any(Number), x: -125, y: 100, z: 0, rotation: 0, scaleX: 1, scaleY: 1 },
  ]);
  expect(play("_Sample._T.dots[7].SpriteRendererComponent.FlipX = true").patches).toEqual([
    { id: expect.any(Number), flipX: true },
  ]);
});

it("hides a disabled entity and removes a destroyed one", async () => {
  const { play, node } = await start();
  play('_Sample:Find("Faded").Enable = false');
  expect(node("Ghost")).toMatchObject({ shown: false });
  play("_Sample._T.dots[1]:Destroy()");
  expect(node("Dot1")).toBeUndefined();
});

it("places a child through its parent's turn and scale, as the engine does", async () => {
  const { play, node, machine } = await start({ Dots: 2 });
  play(`local parent, child = table.unpack(_Sample._T.dots)
    child:AttachTo(parent)
    child.TransformComponent.Position = Vector3(1, 2, 0)
    parent.TransformComponent.ZRotation = 30
    parent.TransformComponent.Scale = Vector3(2, 3, 1)`);
  const engine = (axis: string) =>
    machine.evaluate(`_Sample._T.dots[2].TransformComponent.WorldPosition.${axis} * 100`, 1) as number;
  expect(node("Dot1/Dot2")).toMatchObject({
    x: expect.closeTo(engine("x")),
    y: expect.closeTo(engine("y")),
    rotation: 30,
  });
});

it("carries any text unchanged", async () => {
  const Greeting = '"\\\n\t]]--한글😀</script>';
  expect((await start({ Greeting })).node("Sign")!.text).toBe(Greeting);
});

it("survives a position that is no number", async () => {
  const { play, node } = await start();
  play("_Sample._T.dots[1].TransformComponent.Position = Vector3(0/0, 1/0, 0)");
  expect(node("Dot1")).toMatchObject({ x: 0, y: 0 });
});

it("shows after any edits what a fresh look would show", async () => {
  const { play, scene } = await start({ Dots: 2 });
  const entity = fc.constantFrom(
    ..."Red Bar Faded Panel".split(" ").map((name) => `_Sample:Find("${name}")`),
    "_Sample._T.dots[1]",
    "_Sample._T.dots[2]",
  );
  const edit = fc.tuple(entity, fc.nat(5), fc.integer({ min: -3, max: 3 })).map(([target, kind, amount]) => {
    const edits = [
      `e.Enable = ${amount >= 0}`,
      `if e.SpriteRendererComponent then e.SpriteRendererComponent.Enable = ${amount >= 0} end`,
      `e.Visible = ${amount >= 0}`,
      `(e.UITransformComponent or e.TransformComponent).ZRotation = ${amount}`,
      `local r = e.SpriteGUIRendererComponent or e.SpriteRendererComponent if r then r.Color.g = ${amount / 3} end`,
      `if e.UITransformComponent then _UILogic:SetSiblingIndex(e.UITransformComponent, ${amount + 4}) end`,
    ];
    return `local e = ${target}; ${edits[kind]}`;
  });
  const shown = () =>
    Object.fromEntries(
      [...scene.nodes.values()]
        .filter((node) => node.shown)
        .map((node) => [
          node.path,
          {
            ...node,
            ...(node.draw === "none" && UNDRAWN),
            id: 0,
            parent: scene.nodes.get(node.parent)?.path,
          },
        ]),
    );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 8 }), (edits) => {
      for (const lua of edits) play(lua);
      const patched = shown();
      play("nil", 2);
      play();
      expect(patched).toEqual(shown());
    }),
    { seed: 1, numRuns: 30 },
  );
});
