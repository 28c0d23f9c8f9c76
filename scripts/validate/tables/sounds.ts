import { MUSIC, SOUND_LIMITS, SOUND_MIX, SOUNDS } from "../../../src/content/sounds";
import { failing, ruidProblem } from "./art";

export function problems(): string[] {
  return [
    ...failing({ SOUNDS, MUSIC }, ruidProblem),
    ...failing(
      { SOUND_MIX },
      ({ volume }) => !(volume >= 0 && volume <= 1) && "its volume must be from 0 to 1.",
    ),
    ...failing({ SOUND_MIX }, ({ seconds }) => !(seconds > 0) && "its seconds must be over 0."),
    ...failing({ SOUND_LIMITS }, (limit) => !(limit > 0) && "it must be over 0."),
  ];
}
