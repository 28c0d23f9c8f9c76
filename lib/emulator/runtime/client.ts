import { Camera } from "./camera";
import type { Entity } from "./entities/entity";
import { templateOf } from "./entities/spawning";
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
  /** Bytes of calls and synced values, from this user (`up`) and to them (`down`). */
  readonly traffic = { up: 0, down: 0 };
  readonly keyboard: Keyboard = new Keyboard(this);
  readonly pointers: Pointers = new Pointers(this);
  readonly camera: Camera = new Camera(this);
  readonly music = new Music();
  readonly uiRoot: Entity;
  readonly map: Entity;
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
    this.mapsRoot.walk(() => {});
    this.map = this.mapsRoot.children()[0];
    this.player = this.entities.byId(serverPlayer.id)!;
  }

  override frame(delta: number): void {
    this.keyboard.frame();
    this.pointers.frame();
    super.frame(delta);
    this.camera.frame();
  }

  override roots(): Entity[] {
    return [...super.roots(), this.uiRoot];
  }

  cue(cue: Cue): void {
    this.cueCount++;
    keepRecent(this.cues, { ...cue, time: this.now() }, KEPT_CUES);
  }
}
