import type { Text } from "../core/text";

/** An effect that a creator's script carries out. The rules only note that it is due. */
export interface OwnEffectDef {
  /** What the player is told. `{n}` is the amount. */
  text: Text;
}

export interface DueEffect {
  id: string;
  amount: number;
}

/** A fight or a run. The server takes what is due after each move, so none is ever saved. */
export interface HasDueEffects {
  dueEffects?: DueEffect[];
}

/** A card, potion, trigger or event names one as `{ "kind": "own", "id": "tithe", "amount": 10 }`. */
export const OWN_EFFECTS: Record<string, OwnEffectDef> = {};
