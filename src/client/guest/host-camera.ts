import { closeStage, stageCamera } from "../kit/stage";
import { ALMOST_ZERO, ServiceLoan } from "./loan";
import type { Borrowed } from "./loan";

/** Cuts to the stage's camera and stays there. The stage is 1,400 units away, so a blend would be a long flight. */
export class BorrowedCamera implements Borrowed {
  /** The engine reads it after the switch, so whoever calls `giveBack` returns this one a moment later. */
  readonly blendTime = new ServiceLoan(_CameraService, "TransitionBlendTime", ALMOST_ZERO);
  private hostsCamera?: CameraComponent;

  constructor() {
    this.renew();
  }

  renew(): boolean {
    const hasNewBlendTime = this.blendTime.renew();
    const current = _CameraService.GetCurrentCameraComponent();
    const ours = stageCamera();
    if (current === ours) return hasNewBlendTime;
    this.hostsCamera = current;
    _CameraService.SwitchCameraTo(ours);
    return true;
  }

  giveBack(): void {
    const camera = isvalid(this.hostsCamera) ? this.hostsCamera : _UserService.LocalPlayer.CameraComponent;
    if (camera !== undefined) _CameraService.SwitchCameraTo(camera);
    closeStage();
  }
}
