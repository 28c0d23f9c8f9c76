import { Container, Rectangle, Text } from "pixi.js";
import type { Screen } from "../../../emulator/runtime/scene/format";
import { alphaOf } from "./color";
import type { Gallery } from "./gallery";
import type { NodeView } from "./node-view";

const STYLE = {
  fontFamily: "monospace",
  fontSize: 17,
  lineHeight: 18,
  fill: "#ffe066",
  stroke: { color: "black", width: 6, join: "round" },
} as const;
const HALF_RUID = 16;
const WIDTH = 172;
const HEIGHT = 58;
/** Where a label may go, in label heights from its picture's middle. */
const NUDGES = [0, -1, 1, -2, 2, -3, 3, -4, 4];

const clamp = (value: number, most: number): number => Math.min(Math.max(value, 0), most);

/** Names the pictures on screen, upright and on top. Each RUID comes first once; repeats take the room that is left. */
export class RuidLabels extends Container<Text> {
  private taken: Rectangle[] = [];

  constructor(
    private readonly gallery: Gallery,
    private readonly screen: Screen,
  ) {
    super({ visible: false });
  }

  show(views: NodeView[]): void {
    const whole = new Rectangle(0, 0, this.screen.width, this.screen.height);
    const things = views
      .filter(({ node }) => node.shown && node.draw !== "none" && node.ruid !== "" && alphaOf(node.color) > 0)
      .map((view) => ({ ruid: view.node.ruid, area: view.screenArea() }))
      .filter(({ area }) => area.intersects(whole));
    this.taken = [];
    const named = new Set<string>();
    const repeats = things.filter(({ ruid }) => named.size === named.add(ruid).size);
    for (const thing of things) if (!repeats.includes(thing)) this.place(thing.ruid, thing.area, NUDGES);
    for (const { ruid, area } of repeats) this.place(ruid, area, [0]);
    this.children.forEach((label, index) => (label.visible = index < this.taken.length));
  }

  private place(ruid: string, area: Rectangle, nudges: number[]): void {
    const x = clamp(area.x + (area.width - WIDTH) / 2, this.screen.width - WIDTH);
    const y = area.y + (area.height - HEIGHT) / 2;
    const spot = nudges
      .map((nudge) => new Rectangle(x, clamp(y + nudge * HEIGHT, this.screen.height - HEIGHT), WIDTH, HEIGHT))
      .find((candidate) => !this.taken.some((other) => other.intersects(candidate)));
    if (!spot) return;
    const label = this.children[this.taken.length] ?? this.addChild(new Text({ style: STYLE }));
    label.text = [this.gallery.get(ruid).name, ruid.slice(0, HALF_RUID), ruid.slice(HALF_RUID)].join("\n");
    label.position.set(spot.x, spot.y);
    this.taken.push(spot);
  }
}
