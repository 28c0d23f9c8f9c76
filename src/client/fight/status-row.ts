// A fighter's statuses, as icons with numbers. Its tooltip names them.
import type { Fighter } from "../../combat/types";
import { ART } from "../../content/art";
import { centredOffset, Rows } from "../kit/controls";
import { statusIcon } from "../kit/status-icon";
import type { Ui } from "../kit/ui";
import { shownStatuses, statusColor } from "./unit-text";

type StatusesUi = Ui["Fight"]["Board"]["Hero"]["Statuses"];

/** More than a row holds are drawn smaller, in two rows at most, to stay clear of a lifted card. */
const GRID = { columns: 4, width: 49, height: 44 };

const rowsOf = new LuaMap<StatusesUi, Rows<StatusesUi["Status"]>>();

/** Returns the height that they take. */
export function drawStatuses(root: StatusesUi, fighter: Fighter): number {
  const ids = shownStatuses(fighter);
  const columns =
    ids.length <= GRID.columns ? GRID.columns : Math.max(GRID.columns + 1, Math.ceil(ids.length / 2));
  const scale = GRID.columns / columns;
  const rows = rowsOf.get(root) ?? new Rows(root.Status);
  rowsOf.set(root, rows);
  rows.draw(ids, (status, id, index) => {
    const line = Math.floor(index / columns);
    const x = centredOffset(index % columns, Math.min(columns, ids.length - line * columns), GRID.width);
    status.move(x * scale, -(line + 0.5) * GRID.height * scale).scale(scale);
    status.Icon.image(ART[statusIcon(id)]);
    status.Count.text(`${fighter.statuses[id]}`).textColor(statusColor(id));
  });
  return Math.ceil(ids.length / columns) * (GRID.height * scale + 2);
}
