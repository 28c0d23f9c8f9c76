import type { Client, Cue } from "../client";
import type { Callback } from "../core/lua";
import type { Music } from "../music";
import { emulate } from "../objects/emulation";
import type { Instance } from "../objects/instance";
import { copyValue } from "../values/value-type";
import { clientOf } from "./client-of";

function noted(service: Instance, cue: Cue): Music {
  const client = clientOf(service);
  client.cue(cue);
  return client.music;
}

/** Nothing is heard or drawn here: each call is noted in the client's `cues`. */
const SOUND_METHODS: Record<string, Callback> = {
  LoadSound: (service, id) => clientOf(service).cue({ call: "LoadSound", id }),
  IsPlayBGM: (service) => clientOf(service).music.state === "playing",
  PlayBGM: (service, id, volume) => noted(service, { call: "PlayBGM", id, volume }).play(id, volume),
  PauseBGM: (service) => noted(service, { call: "PauseBGM" }).pause(),
  ResumeBGM: (service) => noted(service, { call: "ResumeBGM" }).resume(),
  StopBGM: (service) => noted(service, { call: "StopBGM" }).stop(),
  SetBGMVolume: (service, volume) => void (noted(service, { call: "SetBGMVolume", volume }).volume = volume),
};
for (const call of ["PlaySound", "PlayLoopSound"]) {
  SOUND_METHODS[call] = (service, id, volume) => clientOf(service).cue({ call, id, volume });
}
for (const call of ["PlaySoundAtPos", "PlayLoopSoundAtPos"]) {
  SOUND_METHODS[call] = (service, id, position, _listener, volume) =>
    clientOf(service).cue({ call, id, volume, position: copyValue(position) });
}
for (const call of ["PauseSound", "ResumeSound", "StopSound"]) {
  SOUND_METHODS[call] = (service, id) => clientOf(service).cue({ call, id });
}

/** Played on the server, it shows on every client. Gives the serial. */
function show({ space }: Instance, cue: Cue): number {
  if (!space.isServer) (space as Client).cue(cue);
  else
    for (const client of space.world.clients)
      client.after(space.world.settings.latency, () => client.cue(cue));
  return space.random.between(1, 0x7fffffff);
}

function visuals(plays: string[], removal: string): Record<string, Callback> {
  const methods: Record<string, Callback> = {
    [removal]: (service, serial) => void show(service, { call: removal, id: tostring(serial) }),
  };
  for (const call of plays) {
    methods[call] = (service, id, _entity, position, _rotation, scale) =>
      show(service, { call, id: tostring(id), position: copyValue(position), scale: copyValue(scale) });
  }
  return methods;
}

emulate("SoundService", { methods: SOUND_METHODS });
emulate("ParticleService", {
  methods: visuals(
    ["PlayBasicParticle", "PlayBasicParticleAttached", "PlaySpriteParticle", "PlaySpriteParticleAttached"],
    "RemoveParticle",
  ),
});
emulate("EffectService", { methods: visuals(["PlayEffect", "PlayEffectAttached"], "RemoveEffect") });
