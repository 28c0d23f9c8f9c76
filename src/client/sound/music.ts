// Our music is a looping SoundComponent on the stage. The background music belongs to the host world: see guest/host-music.ts.
import { MODELS } from "../../content/models";
import { MUSIC, SOUND_LIMITS } from "../../content/sounds";
import type { MusicId } from "../../content/sounds";
import { clamp } from "../../core/numbers";
import { currentSettings } from "../kit/preferences";
import { spawnOnStage } from "../kit/stage";

interface Track {
  id: MusicId;
  entity: Entity;
  /** From 0 to 1. */
  fade: number;
  volume: number;
}

let track: Track | undefined;

function begin(id: MusicId): Track {
  const entity = spawnOnStage(MODELS.sprite);
  entity.AddComponent(SoundComponent);
  const sound = entity.SoundComponent as SoundComponent | undefined;
  if (sound !== undefined) {
    sound.AudioClipRUID = MUSIC[id];
    sound.Loop = true;
    sound.Volume = 0;
    sound.Play();
  }
  return { id, entity, fade: 0, volume: 0 };
}

export function stopMusic(): void {
  if (track !== undefined && isvalid(track.entity)) {
    track.entity.SoundComponent?.Stop();
    track.entity.Destroy();
  }
  track = undefined;
}

export function isOurMusic(sound: SoundComponent): boolean {
  return sound.Entity === track?.entity;
}

/** On each frame while the game is open. One track fades out before the next fades in. */
export function updateMusic(wanted: MusicId, delta: number): void {
  const { sound: isOn, musicVolume } = currentSettings();
  if (!isOn || musicVolume === 0) return stopMusic();
  // The stage is lost with the map.
  if (track !== undefined && (!isvalid(track.entity) || (track.id !== wanted && track.fade === 0)))
    stopMusic();
  track ??= begin(wanted);
  track.fade = clamp(
    track.fade + (track.id === wanted ? delta : -delta) / SOUND_LIMITS.musicFadeSeconds,
    0,
    1,
  );
  const volume = (track.fade * musicVolume) / 100;
  if (volume === track.volume) return;
  track.volume = volume;
  const sound = track.entity.SoundComponent as SoundComponent | undefined;
  if (sound !== undefined) sound.Volume = volume;
}
