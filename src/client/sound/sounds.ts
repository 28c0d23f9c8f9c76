// Every short sound starts here, so that only so many play at once.
import { SOUND_LIMITS, SOUND_MIX, SOUNDS } from "../../content/sounds";
import type { SoundId } from "../../content/sounds";
import { idsOf } from "../../core/records";
import { currentSettings } from "../kit/preferences";

interface Voice {
  id: SoundId;
  endsAt: number;
}

/** Oldest first. */
let voices: Voice[] = [];
const startedAt: Partial<Record<SoundId, number>> = {};
let hasLoaded = false;

export function preloadSounds(): void {
  if (hasLoaded) return;
  hasLoaded = true;
  for (const id of idsOf(SOUNDS)) _SoundService.LoadSound(SOUNDS[id]);
}

/** The engine stops a sound by its RUID, and so every copy of it. */
function stop(id: SoundId): void {
  _SoundService.StopSound(SOUNDS[id]);
  voices = voices.filter((voice) => voice.id !== id);
}

/** A frequent sound is left out when there is no room. Any other takes an older one's place. */
function makeRoom(id: SoundId, now: number): boolean {
  if (voices.some(({ endsAt }) => endsAt <= now)) voices = voices.filter(({ endsAt }) => endsAt > now);
  const { atOnce, frequentAtOnce } = SOUND_LIMITS;
  const frequent = voices.filter((voice) => SOUND_MIX[voice.id].isFrequent === true);
  if (SOUND_MIX[id].isFrequent === true) return frequent.length < frequentAtOnce && voices.length < atOnce;
  if (voices.length >= atOnce) stop((frequent.at(0) ?? voices[0]).id);
  return true;
}

export function playSound(id: SoundId | undefined): void {
  const { sound, soundVolume } = currentSettings();
  if (id === undefined || !sound || soundVolume === 0) return;
  const now = _UtilLogic.ElapsedSeconds;
  if (now < (startedAt[id] ?? -Infinity) + SOUND_LIMITS.gapSeconds || !makeRoom(id, now)) return;
  const { volume, seconds } = SOUND_MIX[id];
  startedAt[id] = now;
  voices.push({ id, endsAt: now + seconds });
  _SoundService.PlaySound(SOUNDS[id], (volume * soundVolume) / 100);
}
