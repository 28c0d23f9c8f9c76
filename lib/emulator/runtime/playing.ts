import type { Client } from "./client";
import { loopingSounds } from "./engine/sound-component";
import type { PlayingSound } from "./scene/format";

/** No clip's length is known here, so a sound that plays once counts for this long. */
const ONCE_SECONDS = 1;

function startedByService(client: Client): PlayingSound[] {
  let sounds: PlayingSound[] = [];
  for (const { call, id = "", volume = 1, time = 0 } of client.cues) {
    const isLoop = call.startsWith("PlayLoopSound");
    if (call === "StopSound") sounds = sounds.filter((sound) => sound.id !== id);
    else if (isLoop || (call.startsWith("PlaySound") && client.now() < time + ONCE_SECONDS))
      sounds.push({ id, volume, isLoop });
  }
  return sounds;
}

/** What a player would hear now: the background music, looping components, and then the service's sounds. */
export function playingOn(client: Client): PlayingSound[] {
  const { music } = client;
  const background = music.isAudible() ? [{ id: music.id!, volume: music.volume, isLoop: true }] : [];
  return [...background, ...loopingSounds(client), ...startedByService(client)].filter(
    ({ volume }) => volume > 0,
  );
}
