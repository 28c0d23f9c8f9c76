// A fighter's statuses, as icons with numbers. Its tooltip names them.
import type { Fighter } from "../../combat/types";
import { ART } from "../../content/art";
import { centredOffset, Rows } from "../kit/controls";
import { statusIcon } from "../kit/status-icon";
import type { Ui } from "../kit/ui";
import { shownStatuses, statusColor } from "./unit-text";

type StatusesUi = Ui["Fight"]["Board"]["Hero"]["Statuses"];

/** Two rows at most, to stay clear of a lifted card. They are drawn smaller only where a neighbour leaves no room. */
const GRID = { columns: 4, width: 49, height: 39 };

const rowsOf = new LuaMap<StatusesUi, Rows<StatusesUi["Status"]>>();

/** Returns the size that they take, of the width in `room`. */
export function drawStatuses(
  root: StatusesUi,
  fighter: Fighter,
  room: number,
): { width: number; height: number } {
  const ids = shownStatuses(fighter);
  const columns = Math.max(GRID.columns, Math.ceil(ids.length / 2));
  const scale = Math.min(1, room / (columns * GRID.width));
  const rows = rowsOf.get(root) ?? new Rows(root.Status);
  rowsOf.set(root, rows);
  rows.draw(ids, (status, id, index) => {
    const line = Math.floor(index / columns);
    const x = centredOffset(index % columns, Math.min(columns, ids.length - line * columns), GRID.width);
    status.move(x * scale, -(line + 0.5) * GRID.height * scale).scale(scale);
    status.Icon.image(ART[statusIcon(id)]);
    status.Count.text(`${fighter.statuses[id]}`).textColor(statusColor(id));
  });
  const lines = Math.ceil(ids.length / columns);
  return { width: columns * GRID.width * scale, height: lines * (GRID.height * scale + 1) };
}
