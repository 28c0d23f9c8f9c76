import { ART } from "../../content/art";
import type { Art } from "../../content/art";
import { FOE_NAMES } from "../../content/bestiary";
import type { FoeId } from "../../content/bestiary";
import { foeArt } from "../kit/foe-look";
import { PALETTE } from "../../content/palette";
import { ACTS } from "../../content/run/acts";
import type { NodeKind } from "../../content/run/acts";
import { NODE_ICONS } from "../../content/run/looks";
import { ADVENTURE_HINTS, MAP_TEXT, NODE_BLURBS } from "../../content/text/adventure";
import { NODE_NAMES, RUN_REFUSALS } from "../../content/text/run";
import type { MapNode, NodeId } from "../../run/map";
import type { MapView, RunView } from "../../run/view";
import { entry } from "../cards/glossary";
import { CHOICES } from "../input/bindings";
import { addTarget, setKey } from "../input/targets";
import { colored } from "../kit/colors";
import { centredOffset, Rows } from "../kit/controls";
import { approach } from "../kit/motion";
import { dismissNotice, showHint, showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import type { Point } from "../kit/stage";
import { heroArt } from "../kit/hero-look";
import type { Ui } from "../kit/ui";
import type { Widget } from "../kit/widget";
import type { PageHost, Page } from "./page";
import { drawHeadings, fit } from "./labels";
import {
  beckons,
  isCleared,
  isOnWayBack,
  isOpenShop,
  isPlaceOfDeath,
  isWalked,
  nodesAhead,
  placeOf,
  standingOf,
} from "./map-marks";
import type { Standing } from "./map-marks";
import { promiseLines, woundsTag, woundsText } from "./standing";

type MapUi = Ui["Adventure"]["Map"];
type NodeUi = MapUi["Nodes"]["Node"];

const RINGS: Record<Standing, string> = {
  choice: PALETTE.soul,
  cleared: PALETTE.gold,
  ahead: PALETTE.muted,
  closed: PALETTE.raised,
};
const BOSS_SCALE = 1.9;
const LEGEND_PITCH = 186;
const HERO_LIFT = 58;
const WOUNDS_DROP = { node: 56, boss: 96 };

function iconOf(kind: NodeKind): Art {
  return ART[NODE_ICONS.find((row) => row.kind === kind)?.icon ?? "question"];
}

function blurbOf(kind: NodeKind): string {
  return entry(tr(NODE_NAMES[kind]), tr(NODE_BLURBS[kind]));
}

function canTravel({ phase }: RunView): boolean {
  return phase === "map" || phase === "shop";
}

function captionOf(view: RunView, boss: FoeId): string {
  if (view.battle !== undefined) return tr(MAP_TEXT.entering);
  if (!canTravel(view)) return tr(MAP_TEXT.looking);
  return isOnWayBack(view) ? tr(MAP_TEXT.wayBack) : tr(MAP_TEXT.choose, { boss: tr(FOE_NAMES[boss]) });
}

/** What is said under the map until the player points at something. */
function newsOf(view: RunView): string {
  if (view.wounds !== undefined) return woundsText(view.wounds);
  const promises = promiseLines(view);
  return promises.length > 0 ? promises.join("  ·  ") : colored(tr(MAP_TEXT.legend), PALETTE.muted);
}

function drawPath(line: Widget, from: NodeId, to: NodeId, view: RunView, ahead: Set<NodeId>): void {
  const start = placeOf(from);
  const end = placeOf(to);
  const isTrodden = isWalked(from, view) && isWalked(to, view);
  const isNext = from === view.path[view.floor] && view.reachable.includes(to);
  const across = end.x - start.x;
  const up = end.y - start.y;
  line
    .move(start.x + across / 2, start.y + up / 2)
    .resize(Math.sqrt(across * across + up * up), isTrodden || isNext ? 8 : 4)
    .rotate(math.deg(Math.atan2(up, across)));
  if (isTrodden) line.tint(PALETTE.gold);
  else if (isNext) line.tint(PALETTE.soul);
  else line.tint(PALETTE.muted, ahead.has(from) ? 0.8 : 0.14);
}

/** The whole act at a glance, from the town on the left to the boss on the right. */
export class MapPage implements Page {
  private readonly paths: Rows;
  private readonly places: Rows<NodeUi>;
  private readonly legend: Rows<MapUi["Legend"]["Kind"]>;
  private nodes: readonly MapNode[] = [];
  private choices: NodeUi[] = [];
  private view?: RunView;
  private hero?: Point;

  constructor(
    private readonly root: MapUi,
    private readonly host: PageHost,
  ) {
    this.paths = new Rows(root.Paths.Path);
    this.places = new Rows(root.Nodes.Node, (place, index) =>
      addTarget(place, {
        press: () => this.choose(this.nodes[index]),
        hover: (isOver) => isOver && this.explain(this.nodes[index]),
      }),
    );
    this.legend = new Rows(root.Legend.Kind, (tile, index) => {
      const explain = (): void => this.say(blurbOf(NODE_ICONS[index].kind));
      addTarget(tile, { press: explain, hover: (isOver) => isOver && explain() });
    });
    root.Hero.scale(-1, 1);
  }

  reset(): void {
    this.hero = undefined;
  }

  draw(view: RunView, map: MapView | undefined): void {
    this.root.Hero.image(heroArt(view.lineage));
    // The map travels apart from the run, so it may still be the last act's.
    const nodes = map?.act === view.act ? map.nodes : [];
    const boss = map?.boss as FoeId;
    const ahead = nodesAhead(nodes, view);
    const heading = tr(MAP_TEXT.heading, { act: view.act, name: tr(ACTS[view.act - 1].name) });
    this.view = view;
    this.nodes = nodes;
    this.choices = [];
    drawHeadings(this.root, heading, nodes.length === 0 ? "" : captionOf(view, boss));
    const paths = nodes.flatMap(({ id, next }) => next.map((to) => ({ from: id, to })));
    this.paths.draw(paths, (line, { from, to }) => drawPath(line, from, to, view, ahead));
    this.places.draw(nodes, (place, node) => {
      place.Disc.Icon.image(node.kind === "boss" ? foeArt(boss) : iconOf(node.kind));
      this.drawPlace(place, node, view, standingOf(node.id, view, ahead));
    });
    this.legend.draw(NODE_ICONS, (tile, { kind, icon }, index) => {
      tile.move(centredOffset(index, NODE_ICONS.length, LEGEND_PITCH), 0);
      tile.Icon.image(ART[icon]);
      tile.Name.text(tr(NODE_NAMES[kind]));
    });
    this.drawWounds(view);
    if (this.hero === undefined) this.say(newsOf(view));
    // A hint left from the shop would cover the way back.
    if (this.hero === undefined && isOnWayBack(view)) dismissNotice();
    if (view.phase === "map" && view.path.length === 1) showHint(ADVENTURE_HINTS.map);
  }

  animate(seconds: number, delta: number): void {
    const { path, floor } = this.view as RunView;
    const goal = placeOf(path[floor]);
    const { x, y } = this.hero ?? goal;
    const beat = Math.sin(seconds * 4);
    this.hero = { x: approach(x, goal.x, 8, delta), y: approach(y, goal.y, 8, delta) };
    this.root.Hero.move(this.hero.x, this.hero.y + HERO_LIFT + 3 * beat);
    for (const place of this.choices) place.Disc.scale(1.16 + 0.07 * beat);
  }

  private drawPlace(place: NodeUi, { id, kind }: MapNode, view: RunView, standing: Standing): void {
    const { x, y } = placeOf(id);
    const hasKilled = isPlaceOfDeath(id, view);
    const isShop = isOpenShop(id, view);
    const isLit = beckons(id, view);
    const ring = hasKilled ? PALETTE.blood : RINGS[standing];
    place.move(x, y).scale(kind === "boss" ? BOSS_SCALE : 1);
    place.Glow.show(isLit).tint(ring, 0.8);
    place.Disc.scale(1).tint(ring);
    place.Disc.Icon.tint(PALETTE.white, standing === "closed" ? 0.25 : 1);
    place.Badge.show(hasKilled || isShop || standing === "cleared")
      .image(isShop ? ART.shop : hasKilled ? ART.tombstone : ART.check)
      .tint(isShop || hasKilled ? PALETTE.white : PALETTE.gold);
    setKey(place, isLit ? CHOICES.at(this.choices.length) : undefined);
    if (isLit) this.choices.push(place);
  }

  private drawWounds({ wounds, path }: RunView): void {
    const tag = this.root.Wounds.show(wounds !== undefined);
    if (wounds === undefined) return;
    const place = path[path.length - 1];
    const { x, y } = placeOf(place);
    const isBoss = this.nodes.some(({ id, kind }) => id === place && kind === "boss");
    fit(tag.move(x, y - WOUNDS_DROP[isBoss ? "boss" : "node"]).Value, woundsTag(wounds), 22);
  }

  private say(words: string): void {
    fit(this.root.About, words, 27);
  }

  private explain({ id, kind }: MapNode): void {
    const view = this.view as RunView;
    if (isOpenShop(id, view)) this.say(tr(MAP_TEXT.openShop));
    else if (view.wounds !== undefined && isPlaceOfDeath(id, view)) this.say(woundsText(view.wounds));
    else this.say(isCleared(id, view) ? tr(MAP_TEXT.passed) : blurbOf(kind));
  }

  private choose(node: MapNode): void {
    const view = this.view as RunView;
    this.explain(node);
    if (view.phase === "shop" && isOpenShop(node.id, view)) this.host.toggle("map");
    else if (view.reachable.includes(node.id)) this.host.send({ kind: "travel", node: node.id });
    else showNotice(tr(canTravel(view) ? RUN_REFUSALS.unreachable : RUN_REFUSALS.notNow));
  }
}
