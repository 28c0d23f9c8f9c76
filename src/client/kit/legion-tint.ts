import { LEGION_COLOURS } from "../../content/ledger/colours";
import { PALETTE } from "../../content/palette";
import { isIdIn } from "../../core/records";
import { latest } from "../link/inbox";

/** The colour that the player has bought for their minions. */
export function legionTint(): string {
  const id = latest("profile")?.colour;
  return isIdIn(LEGION_COLOURS, id) ? LEGION_COLOURS[id].tint : PALETTE.white;
}
