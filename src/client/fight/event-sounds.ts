import type { FightEvent, FightView } from "../../combat/types";
import { STATUSES } from "../../content/combat/statuses";
import type { SoundId } from "../../content/sounds";

const SOUND_OF: Partial<Record<FightEvent["kind"], SoundId>> = {
  played: "cardPlay",
  drank: "potion",
  drew: "cardDraw",
  created: "cardDraw",
  moved: "cardDraw",
  grew: "boon",
  empowered: "boon",
  shuffled: "shuffle",
  turnStarted: "turn",
  acted: "swing",
  healed: "heal",
  raised: "raise",
  refining: "refine",
  summoned: "signal",
  exploded: "explode",
  undying: "undying",
};

export function soundOfEvent(board: FightView, event: FightEvent): SoundId | undefined {
  switch (event.kind) {
    case "hit":
      if (event.lost === 0) return "block";
      return event.uid === board.hero.uid ? "heroHurt" : "attack";
    case "died":
      if (event.uid === board.hero.uid) return "death";
      return board.foes.some((foe) => foe.uid === event.uid) ? "foeDeath" : "minionDeath";
    case "blocked":
      return event.amount > 0 ? "block" : undefined;
    case "corpses":
      return event.amount > 0 ? "gain" : undefined;
    case "status":
      if (event.amount <= 0) return undefined;
      return STATUSES[event.status].harmful === true ? "curse" : "boon";
    default:
      return SOUND_OF[event.kind];
  }
}
