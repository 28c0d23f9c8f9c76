import { ui } from "../kit/ui";
import type { Borrowed } from "./loan";

export const DEFAULT_GROUP_PATH = "/ui/DefaultGroup";
export const CARD_HAND_PATH = "/ui/DefaultGroup/CardHand";
/** A group of ours, just below the game's screens. It is empty, unless the game was unpacked from an archive. */
const SHELTER_PATH = "/ui/GravehandHand";

let hand: Entity | undefined;

/** The card hand, wherever it is now. */
export function cardHand(): Entity | undefined {
  hand ??=
    _EntityService.GetEntityByPath(CARD_HAND_PATH) ??
    _EntityService.GetEntityByPath(`${SHELTER_PATH}/CardHand`);
  return hand;
}

/** Whether cards in this group can be seen and clicked, and lie under the game's menus. */
function canShowCards(group: Entity, highestOrder: number): boolean {
  const canvas = group.CanvasGroupComponent;
  const isPlain =
    canvas === undefined || (canvas.GroupAlpha === 1 && canvas.BlocksRaycasts && canvas.Interactable);
  return group.Enable && group.Visible && isPlain && group.UIGroupComponent.GroupOrder <= highestOrder;
}

/**
 * The hand lives in DefaultGroup, which is the host's to turn off, fade or raise. When the host does, the hand moves to
 * a group of ours until the game closes. Turning DefaultGroup on instead would start the host's scripts in it.
 */
export class ShelteredHand implements Borrowed {
  private readonly home = _EntityService.GetEntityByPath(DEFAULT_GROUP_PATH);
  private readonly shelter = _EntityService.GetEntityByPath(SHELTER_PATH);
  private readonly livesInShelter = cardHand()?.Parent === this.shelter;
  private isAway = false;

  constructor() {
    this.renew();
  }

  renew(): boolean {
    const { home, shelter } = this;
    if (shelter === undefined) return false;
    if (this.isAway || this.livesInShelter) {
      const wasOff = !shelter.Enable;
      if (wasOff) shelter.Enable = true;
      return wasOff;
    }
    if (home === undefined) return false;
    if (canShowCards(home, shelter.UIGroupComponent.GroupOrder)) return false;
    this.isAway = true;
    ui("Hand").show(true);
    cardHand()?.AttachTo(shelter);
    return true;
  }

  giveBack(): void {
    if (!this.isAway) return;
    cardHand()?.AttachTo(this.home!);
    ui("Hand").show(false);
  }
}
