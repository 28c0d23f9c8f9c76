// The layouts as typed handles: `ui("Fight").Board.Hero` is /ui/GravehandFight/Board/Hero.
import { LAYOUT_NAMES } from "./layout-names";
import { handleOf } from "./widget";
import type { Handle, Widget } from "./widget";

type Layouts = typeof LAYOUT_NAMES;

/** The type of each group's handle, and so of any part of it: `Ui["Fight"]["Board"]`. */
export type Ui = { [Group in keyof Layouts]: Handle<Layouts[Group]> };

const groups: Record<string, Widget | undefined> = {};

/** Always the same handle, since two widgets of one entity would disagree. */
export function ui<Group extends Exclude<keyof Ui, "DefaultGroup">>(group: Group): Ui[Group] {
  const path = `/ui/Gravehand${group}`;
  groups[group] ??= handleOf(_EntityService.GetEntityByPath(path), path, LAYOUT_NAMES[group] as object);
  return groups[group] as Ui[Group];
}

/** A host may switch every group under /ui off or on, ours among them. */
export function restoreGroups(): void {
  for (const [, group] of pairs(groups)) group.restoreShown();
}
