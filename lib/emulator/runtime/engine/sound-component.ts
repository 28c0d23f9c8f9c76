/** A SoundComponent with `Bgm` plays on the client's one music channel. Any other is noted in `cues`. */
import type { Client } from "../client";
import type { Component } from "../entities/entity";
import { type PlayState, playStateOf } from "../music";
import { emulate } from "../objects/emulation";
import { raise } from "../objects/events";
import type { PlayingSound } from "../scene/format";
import { isEnabled } from "../scripting/lifecycle";
import type { Space } from "../space";
import { clientOf } from "./client-of";

interface Playback {
  state: PlayState;
  wasEnabled: boolean;
}

function playbackOf(sound: Component): Playback {
  return (sound.inner ??= { state: "stopped", wasEnabled: false }) as Playback;
}

function stateOf(sound: Component): PlayState {
  const { music } = clientOf(sound);
  if (!sound.values.Bgm) return playbackOf(sound).state;
  return music.source === sound.values ? music.state : "stopped";
}

function become(sound: Component, state: PlayState): void {
  playbackOf(sound).state = state;
  raise(sound.entity, "SoundPlayStateChangedEvent", { State: playStateOf(state) });
}

function play(sound: Component): void {
  const { values } = sound;
  const client = clientOf(sound);
  if (values.Bgm) client.music.play(values.AudioClipRUID, values.Volume, values as { Mute: boolean });
  else if (!values.Mute) client.cue({ call: "Play", id: values.AudioClipRUID, volume: values.Volume });
  become(sound, "playing");
}

function change(sound: Component, act: "pause" | "resume" | "stop", from: PlayState[], to: PlayState): void {
  if (!from.includes(stateOf(sound))) return;
  if (sound.values.Bgm) clientOf(sound).music[act]();
  become(sound, to);
}

function stop(sound: Component): void {
  change(sound, "stop", ["playing", "paused"], "stopped");
}

/** The components that play on and on, beside the music channel. */
export function loopingSounds(client: Client): PlayingSound[] {
  return client.entities
    .all("SoundComponent")
    .filter((sound) => isEnabled(sound) && playbackOf(sound).state === "playing")
    .filter(({ values }) => values.Loop && !values.Bgm && !values.Mute)
    .map(({ values }) => ({ id: values.AudioClipRUID, volume: values.Volume, isLoop: true }));
}

function followEnabling(sounds: Component[], space: Space): void {
  if (space.isServer) return;
  const { music } = space as Client;
  const hasSource = sounds.some(({ values }) => values === music.source);
  if (music.source && !hasSource && !music.source.KeepBGM) music.stop();
  for (const sound of sounds) {
    const [playback, isOn] = [playbackOf(sound), isEnabled(sound)];
    if (isOn === playback.wasEnabled) continue;
    playback.wasEnabled = isOn;
    const { PlayOnEnable, KeepBGM, AudioClipRUID } = sound.values;
    if (isOn && PlayOnEnable && AudioClipRUID !== "") play(sound);
    else if (!isOn && !KeepBGM) stop(sound);
  }
}

emulate("SoundComponent", {
  raises: ["SoundPlayStateChangedEvent"],
  frame: followEnabling,
  setters: {
    Volume: (sound: Component, volume) => {
      sound.hold("Volume", volume);
      const { music } = sound.space as Partial<Client>;
      if (music && music.source === sound.values) music.volume = volume;
    },
  },
  methods: {
    Play: play,
    Stop: stop,
    Pause: (sound) => change(sound, "pause", ["playing"], "paused"),
    Resume: (sound) => change(sound, "resume", ["paused"], "playing"),
    IsPlaying: (sound) => stateOf(sound) === "playing",
    IsAudioClipLoaded: ({ values }: Component) => values.AudioClipRUID !== "",
  },
});
