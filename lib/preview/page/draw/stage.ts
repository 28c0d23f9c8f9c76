import { Container } from "pixi.js";
import type { SceneNode, Screen } from "../../../emulator/runtime/scene/format";
import type { Scene } from "../scene";
import type { Gallery } from "./gallery";
import { NodeView } from "./node-view";
import { RuidLabels } from "./ruid-labels";

const MAP_LAYER = /^MapLayer(\d+)$/;
/** Nexon's guide has a sprite on the default layer hidden behind a map layer's tiles. */
const LAYER_RANKS: Record<string, number> = { Background: -2, Default: -1, UI: 1000 };

function layerRank(layer: string): number {
  return LAYER_RANKS[layer] ?? Number(MAP_LAYER.exec(layer)?.[1] ?? LAYER_RANKS.Default);
}

/** The platform's order: sorting layer, then order in the layer, then the smaller z in front. */
function backToFront({ node: a }: NodeView, { node: b }: NodeView): number {
  const byLayer = a.layer === b.layer ? 0 : layerRank(a.layer) - layerRank(b.layer);
  return byLayer || a.order - b.order || b.z - a.z;
}

/** Keeps Pixi's display tree in step with a scene. It needs no renderer, so tests can look without drawing. */
export class Stage {
  readonly root = new Container();
  readonly views = new Map<number, NodeView>();
  private readonly world = this.root.addChild(new Container());
  private readonly ui = this.root.addChild(new Container());
  private readonly worldViews: NodeView[] = [];
  private readonly ruidLabels: RuidLabels;

  constructor(
    private readonly scene: Scene,
    private readonly gallery: Gallery,
    screen: Screen,
  ) {
    for (const layer of [this.world, this.ui]) layer.position.set(screen.width / 2, screen.height / 2);
    this.ui.x += (screen.safeArea?.left ?? 0) / 2;
    this.ruidLabels = this.root.addChild(new RuidLabels(gallery, screen));
  }

  showRuids(isOn: boolean): void {
    this.ruidLabels.visible = isOn;
  }

  catchUp(): void {
    const { nodes, stale, camera } = this.scene;
    for (const id of stale) {
      const node = nodes.get(id);
      if (node) this.refresh(id, node);
      else this.remove(id);
    }
    if (stale.size > 0) this.worldViews.sort(backToFront).forEach((view, rank) => (view.zIndex = rank));
    stale.clear();
    this.world.scale.set(camera.zoom);
    this.world.pivot.set(camera.x, -camera.y);
    if (this.ruidLabels.visible) this.ruidLabels.show([...this.views.values()]);
  }

  private viewOf(id: number, node: SceneNode): NodeView {
    let view = this.views.get(id);
    if (!view) {
      view = new NodeView(node, this.gallery);
      this.views.set(id, view);
      if (node.space === "world") this.worldViews.push(this.world.addChild(view));
    }
    return view;
  }

  private refresh(id: number, node: SceneNode): void {
    const view = this.viewOf(id, node);
    view.refresh();
    if (node.space === "world") return;
    const parentNode = this.scene.nodes.get(node.parent);
    const parent = parentNode ? this.viewOf(node.parent, parentNode) : this.ui;
    if (view.parent !== parent) parent.addChild(view);
    view.zIndex = node.order;
  }

  private remove(id: number): void {
    const view = this.views.get(id);
    if (!view) return;
    this.views.delete(id);
    if (view.node.space === "world") this.worldViews.splice(this.worldViews.indexOf(view), 1);
    // Children have removals of their own, unless they moved to another parent.
    for (const child of view.children.filter((each) => each instanceof NodeView)) child.removeFromParent();
    view.destroy({ children: true });
  }
}
