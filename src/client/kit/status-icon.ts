import { ART } from "../../content/art";
import type { ArtId } from "../../content/art";
import { STATUS_ICONS } from "../../content/combat/status-icons";
import { STATUSES } from "../../content/combat/statuses";
import { isIdIn } from "../../core/records";

export function statusIcon(id: string): ArtId {
  const arrow = STATUSES[id].harmful === true ? "debuff" : "buff";
  return STATUS_ICONS[id] ?? (isIdIn(ART, id) ? id : arrow);
}
