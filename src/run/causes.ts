import { attackName, killerName } from "../combat/names";
import { ATTACKS } from "../content/arena/attacks";
import { isIdIn } from "../core/records";
import type { Text } from "../core/text";
import type { Cause } from "./state";

/** For the death screen: the killer and its attack. */
export function namesOfCause(cause: Cause): { killer: Text; attack: Text } {
  const attack = cause.attack;
  const inArena = cause.battle === "ambush" && isIdIn(ATTACKS, attack);
  return { killer: killerName(cause), attack: inArena ? ATTACKS[attack].name : attackName(cause) };
}
