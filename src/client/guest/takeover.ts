// While the game is open it has the screen, the camera, the music and the controls. It gives each back on closing.
import { announceOpenState } from "../../protocol/events/open-state";
import { isMapReady } from "../kit/stage";
import { request } from "../link/requests";
import { ShelteredHand } from "./card-hand";
import { BorrowedCamera } from "./host-camera";
import { BorrowedInput } from "./host-input";
import { HushedHostMusic } from "./host-music";
import { HiddenHostUi } from "./host-ui";
import { giveAllBack, renewAll } from "./loan";
import type { Borrowed } from "./loan";
import { Lookout } from "./lookout";

/** By then the engine has made the cut back to the host's camera. */
const CUT_FRAMES = 3;

class Takeover {
  readonly camera = new BorrowedCamera();
  private readonly lookout = new Lookout();
  private readonly borrowed: Borrowed[];

  constructor(keepUi: string) {
    const { lookout } = this;
    this.borrowed = [
      this.camera,
      new BorrowedInput(),
      new HushedHostMusic(),
      new ShelteredHand(),
      new HiddenHostUi(keepUi, lookout),
    ];
    lookout.listenToService(_CameraService, CameraSwitchEvent);
    lookout.listenToService(_SoundService, SoundPlayStateChangedEvent);
    lookout.listen(_UserService.LocalPlayer, ComponentEnabledInHierarchyChangedEvent);
  }

  update(delta: number): void {
    if (this.lookout.isDue(delta) && renewAll(this.borrowed)) this.lookout.alert();
  }

  /** Waiting for a map hides whatever the host does meanwhile. */
  alert(): void {
    this.lookout.alert();
  }

  end(): void {
    this.lookout.stop();
    // A last look, so that what the host changed since the one before is not undone.
    if (isMapReady()) renewAll(this.borrowed);
    giveAllBack(this.borrowed);
  }
}

let takeover: Takeover | undefined;
let blendTime: { loan: Borrowed; framesLeft: number } | undefined;
let keptUi = "";
let isAnnouncedOpen = false;

/** The KeepUI setting. It counts from the next opening. */
export function keepHostUi(names: string): void {
  keptUi = names;
}

/** The host hears before anything is taken and after all is back, so what its handlers change is never undone. */
function announce(isOpen: boolean): void {
  if (isOpen === isAnnouncedOpen) return;
  isAnnouncedOpen = isOpen;
  request("reportOpen", { isOpen });
  announceOpenState(_UserService.LocalPlayer.PlayerComponent.UserId, isOpen);
}

function returnBlendTime(): void {
  blendTime?.loan.giveBack();
  blendTime = undefined;
}

/** Call on each frame while the game is open, before drawing. False until the player has a map to build the stage on. */
export function holdTheWorld(delta: number): boolean {
  if (!isMapReady()) {
    takeover?.alert();
    return false;
  }
  returnBlendTime();
  announce(true);
  takeover ??= new Takeover(keptUi);
  takeover.update(delta);
  return true;
}

/** Call on each frame while the game is closed, once its screens are hidden. */
export function releaseTheWorld(): void {
  if (takeover !== undefined) {
    takeover.end();
    blendTime = { loan: takeover.camera.blendTime, framesLeft: CUT_FRAMES };
    takeover = undefined;
  } else if (blendTime !== undefined && --blendTime.framesLeft <= 0) {
    returnBlendTime();
  }
  announce(false);
}
