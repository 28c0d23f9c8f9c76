import { namesIn } from "../../core/text";
import { CARD_HAND_PATH, DEFAULT_GROUP_PATH } from "./card-hand";
import { giveAllBack, renewAll } from "./loan";
import type { Borrowed } from "./loan";
import type { Lookout } from "./lookout";
import { veil } from "./veil";

const UI_ROOT = "/ui";
const OUR_GROUPS = "/ui/Gravehand";

/** What a new world has. */
const STOCK_UI = [
  "/ui/PopupGroup",
  "/ui/ToastGroup",
  "/ui/DefaultGroup/Button_Attack",
  "/ui/DefaultGroup/Button_Jump",
  "/ui/DefaultGroup/UIJoystick",
  "/ui/DefaultGroup/UIChat",
];

/** What a name in the KeepUI setting may mean: a full path, or one from /ui or from DefaultGroup. */
function pathsNamed(name: string): string[] {
  return name.startsWith("/") ? [name] : [`${UI_ROOT}/${name}`, `${DEFAULT_GROUP_PATH}/${name}`];
}

function namesBelow(path: string): string[] {
  const children = _EntityService.GetEntityByPath(path)?.Children.ToTable() ?? [];
  return children
    .filter((child) => !child.Path.startsWith(OUR_GROUPS) && child.Path !== CARD_HAND_PATH)
    .map((child) => child.Name);
}

export function warnOfUnknownUi(keepUi: string): void {
  for (const name of namesIn(keepUi)) {
    if (pathsNamed(name).some((path) => _EntityService.GetEntityByPath(path) !== undefined)) continue;
    const known = [...namesBelow(UI_ROOT), ...namesBelow(DEFAULT_GROUP_PATH)].join(", ");
    log_warning(
      `Gravehand: KeepUI names "${name}", and no UI has that name yet. Use a path such as Hud/Chat, or one of: ${known}.`,
    );
  }
}

/** Hides all UI but the game's own and what the creator keeps, as it comes. */
export class HiddenHostUi implements Borrowed {
  private readonly keptPaths: string[];
  /** The entities on the way to something that stays, whose other children are hidden one by one. */
  private readonly parents: { entity: Entity; path: string }[] = [];
  private readonly veils: Borrowed[] = [];
  private readonly seenIds = new Set<string>();

  constructor(
    keepUi: string,
    private readonly lookout: Lookout,
  ) {
    this.keptPaths = [CARD_HAND_PATH, ...namesIn(keepUi).flatMap(pathsNamed)];
    this.lookInside(_EntityService.GetEntityByPath(UI_ROOT)!, UI_ROOT);
    this.renew();
  }

  renew(): boolean {
    const known = this.seenIds.size;
    // `meet` adds to the list, and the loop then reaches those too.
    for (const { entity, path } of this.parents) {
      if (!isvalid(entity)) continue;
      for (const child of entity.Children.ToTable()) if (!this.seenIds.has(child.Id)) this.meet(child, path);
    }
    return renewAll(this.veils) || this.seenIds.size > known;
  }

  giveBack(): void {
    giveAllBack(this.veils);
  }

  private meet(entity: Entity, parentPath: string): void {
    if (!isvalid(entity)) return;
    this.seenIds.add(entity.Id);
    const path = `${parentPath}/${entity.Name}`;
    if (path.startsWith(OUR_GROUPS) || this.keptPaths.includes(path)) return;
    this.lookout.listen(entity, EntityEnabledInHierarchyChangedEvent);
    if (this.keptPaths.some((kept) => kept.startsWith(`${path}/`))) return this.lookInside(entity, path);
    if (entity.UITransformComponent === undefined) return;
    this.veils.push(veil(entity));
    if (!STOCK_UI.includes(path)) this.lookout.patrols = true;
  }

  private lookInside(entity: Entity, path: string): void {
    this.parents.push({ entity, path });
    this.lookout.listen(entity, EntityAddChildrenEvent);
  }
}
