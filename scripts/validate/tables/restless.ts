import { FOES as ARENA_FOES } from "../../../src/content/arena/foes";
import { CARDS } from "../../../src/content/cards/index";
import { FOES } from "../../../src/content/combat/foes";
import { MINIONS } from "../../../src/content/minions";
import { RESTLESS_CAPTAIN, RESTLESS_MINIONS } from "../../../src/content/restless";
import { eachRow, specialProblems, unknownIds } from "./arena";

export function problems(): string[] {
  const lesser = Object.fromEntries(Object.entries(ARENA_FOES).filter(([, { rank }]) => rank !== "boss"));
  return [
    ...unknownIds("RESTLESS_CAPTAIN.foe", [RESTLESS_CAPTAIN.foe], lesser),
    ...specialProblems("RESTLESS_CAPTAIN.attacks", Object.values(RESTLESS_CAPTAIN.attacks)),
    ...unknownIds("RESTLESS_MINIONS", Object.keys(RESTLESS_MINIONS), MINIONS),
    ...eachRow("RESTLESS_MINIONS", RESTLESS_MINIONS, (place, { foe, card }) => [
      ...unknownIds(`${place}.foe`, [foe], foe in lesser ? FOES : lesser),
      ...unknownIds(`${place}.card`, [card], CARDS),
    ]),
  ];
}
