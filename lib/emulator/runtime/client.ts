import { Camera } from "./camera";
import type { Entity } from "./entities/entity";
import { scriptsUnder } from "./entities/registry";
import { templateOf, travel } from "./entities/spawning";
import { Keyboard } from "./input/keyboard";
import { Pointers } from "./input/pointers";
import { keepRecent } from "./journal";
import { Music } from "./music";
import type { JoinOptions } from "./options";
import { Space } from "./space";
import { REFERENCE_SCREEN } from "./ui/screen";
import type { Vector3 } from "./values/vectors";
import type { World } from "./world";

export interface User {
  id: string;
  nickname: string;
  profileCode: string;
}

/** A sound, a particle or an effect that a script asked for. */
export interface Cue {
  /** The engine method, such as `PlaySound`. */
  call: string;
  /** The RUID, or the particle type's name. */
  id?: string;
  volume?: number;
  position?: Vector3;
  scale?: Vector3;
  time?: number;
}

const KEPT_CUES = 500;

export class Client extends Space {
  /** The newest comes last. Old ones are forgotten, but `cueCount` counts them all. */
  readonly cues: Cue[] = [];
  cueCount = 0;
  /** The product whose purchase window is open. */
  offer?: string;
  /** The user's next client, once they have moved to another room. */
  successor?: Client;
  /** Bytes of calls and synced values, from this user (`up`) and to them (`down`). */
  readonly traffic = { up: 0, down: 0 };
  readonly keyboard: Keyboard = new Keyboard(this);
  readonly pointers: Pointers = new Pointers(this);
  readonly camera: Camera = new Camera(this);
  readonly music: Music = new Music(this);
  readonly uiRoot: Entity;
  /** The one map that it holds, and the id of the one that the server has last sent it. */
  map: Entity;
  mapId: string;
  readonly player: Entity;

  /** Starts from a copy of the map as the server has it now, with the user's player entity on it. */
  constructor(
    world: World,
    readonly user: User,
    serverPlayer: Entity,
    readonly options: JoinOptions,
  ) {
    super(world, user.nickname, false, [templateOf(serverPlayer.map()!)]);
    const { width = REFERENCE_SCREEN.width, height = REFERENCE_SCREEN.height, mobile = false } = options;
    this.screen = { width, height, mobile, safeArea: options.safeArea };
    this.uiRoot = this.entities.addRoot("ui", world.catalog.image.ui, false);
    // A component must know whether it is the player's when it is built.
    this.mapsRoot.walk(() => {});
    this.player = this.entities.byId(serverPlayer.id)!;
    this.mapsRoot.build();
    this.map = this.mapsRoot.children()[0];
    this.mapId = this.map.id;
  }

  override frame(delta: number): void {
    this.keyboard.frame();
    this.pointers.frame();
    super.frame(delta);
    this.camera.frame();
  }

  /** Takes the player to a map that has just arrived, and lets go of the last. */
  enter(map: Entity): void {
    const [left, scripts] = [this.map, scriptsUnder(map)];
    this.map = map;
    if (this.options.silent) this.player.moveUnder(map);
    else travel(this.player, map);
    this.entities.doom(left);
    this.entities.sweep();
    if (!this.options.silent) this.lifecycle.begin(scripts);
  }

  override roots(): Entity[] {
    return [...super.roots(), this.uiRoot];
  }

  cue(cue: Cue): void {
    this.cueCount++;
    keepRecent(this.cues, { ...cue, time: this.now() }, KEPT_CUES);
  }
}
