import { isOurMusic } from "../sound/music";
import { giveAllBack, Loan, renewAll } from "./loan";
import type { Borrowed } from "./loan";

function soundsOn(map: Entity): SoundComponent[] {
  const below = map.GetChildComponentsByTypeName("SoundComponent", true) as SoundComponent[];
  return map.SoundComponent === undefined ? below : [map.SoundComponent, ...below];
}

/**
 * Pauses the background music and mutes the map's looping sounds. No script can ask what the background music is, so the
 * game must never replace it with `PlayBGM`: it could not be put back.
 */
export class HushedHostMusic implements Borrowed {
  private hasPaused = false;
  private map?: Entity;
  private mutes: Borrowed[] = [];

  constructor() {
    this.renew();
  }

  renew(): boolean {
    const isPlaying = _SoundService.IsPlayBGM();
    if (isPlaying) _SoundService.PauseBGM();
    this.hasPaused ||= isPlaying;
    this.followMap();
    return renewAll(this.mutes);
  }

  giveBack(): void {
    giveAllBack(this.mutes);
    if (this.hasPaused) _SoundService.ResumeBGM();
  }

  private followMap(): void {
    const map = _UserService.LocalPlayer.CurrentMap;
    if (map === this.map || !isvalid(map)) return;
    giveAllBack(this.mutes);
    this.map = map;
    this.mutes = soundsOn(map)
      .filter((sound) => (sound.Bgm || sound.Loop) && !isOurMusic(sound))
      .map((sound) => new Loan(sound, "Mute", true));
  }
}
