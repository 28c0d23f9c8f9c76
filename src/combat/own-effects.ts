import { OWN_EFFECTS, type HasDueEffects } from "../content/own-effects";
import { isIdIn } from "../core/records";
import { say, type Language } from "../core/text";

/** Further uses in one move add to the first, so a loop of triggers cannot flood the creator's script. */
export function noteOwnEffect(holder: HasDueEffects, id: string, amount: number): number {
  const earlier = holder.dueEffects?.find((due) => due.id === id);
  if (earlier !== undefined) earlier.amount += amount;
  else holder.dueEffects = [...(holder.dueEffects ?? []), { id, amount }];
  return amount;
}

/** A saved event may name one that the creator has since removed. */
export function ownEffectText(id: string | undefined, n: string | number, language: Language): string {
  return isIdIn(OWN_EFFECTS, id) ? say(OWN_EFFECTS[id].text, language, { n }) : "";
}
