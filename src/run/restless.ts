// The player's last Survival legion, as an elite.
import type { FoeId, MinionId } from "../content/bestiary";
import { ENCOUNTERS } from "../content/combat/encounters";
import { RESTLESS_LEGION, RESTLESS_MINIONS } from "../content/restless";
import { idsOf } from "../core/records";
import type { Reward, RunState } from "./state";

/** Empty while the stock legion stands in. */
export function ownLegion(run: RunState): MinionId[] {
  return (run.restless ?? []).filter((id) => RESTLESS_MINIONS[id] !== undefined);
}

/** The strongest first. The stock legion fills the places that a small one leaves. */
export function legionFoes(run: RunState): FoeId[] {
  const own = ownLegion(run);
  return ENCOUNTERS[RESTLESS_LEGION.encounter].foes.map((stock, place) =>
    place < own.length ? RESTLESS_MINIONS[own[place]]!.foe : stock,
  );
}

/** The card that raises the beaten legion's strongest minion. */
export function offerOldFriend(run: RunState, reward: Reward): void {
  const [leader] = legionFoes(run);
  const minion = idsOf(RESTLESS_MINIONS).find((id) => RESTLESS_MINIONS[id]!.foe === leader);
  if (minion !== undefined)
    reward.choices.push({ prizes: [{ kind: "card", id: RESTLESS_MINIONS[minion]!.card }], taken: false });
}
