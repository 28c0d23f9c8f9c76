import type { Client } from "./client";
import { clamp, single } from "./core/lua";
import type { Component } from "./entities/entity";
import { worldPlacement } from "./entities/placement";
import { raise } from "./objects/events";
import type { Vector2 } from "./values/vectors";

/** The world point at the centre of the screen, and the scale. */
export interface View extends Vector2 {
  pixelsPerUnit: number;
}

interface Transition {
  start: number;
  seconds: number;
}

/** World units from the top of the screen to the bottom, at 100%. */
const VIEW_HEIGHT = { pc: 7.2, mobile: 5.4 };
const SHAKE_UNITS = 0.1;

/** A client's view of the world. It follows its target rigidly: damping, dead zones and bounds are not emulated. */
export class Camera {
  private chosen?: Component;
  private blend?: Transition & { from: View; isFixed: boolean };
  private zoom?: Transition & { camera: Component; from: number; to: number };
  private shaking?: Transition & { intensity: number };

  constructor(private readonly client: Client) {}

  /** The CameraComponent in use: the local player's until another is switched to. */
  current(): Component | undefined {
    return this.chosen?.state === "alive" ? this.chosen : this.client.player.component("CameraComponent");
  }

  /** The blend takes the time that is set when the camera next moves, not the time set during this call. */
  switchTo(camera: Component): void {
    this.blend = { from: this.view(), start: this.client.now(), seconds: 0, isFixed: false };
    const fields = { PreviousComponent: this.current()?.proxy, SwitchedComponent: camera.proxy };
    this.chosen = camera;
    raise(this.client.singleton("CameraService")!, "CameraSwitchEvent", fields);
  }

  isBlending(): boolean {
    return this.blendProgress() < 1;
  }

  zoomTo(camera: Component, percent: number, seconds: number): void {
    const { ZoomRatio, ZoomRatioMin, ZoomRatioMax } = camera.values;
    const to = clamp(percent, ZoomRatioMin, ZoomRatioMax);
    this.zoom = { camera, from: ZoomRatio, to, start: this.client.now(), seconds };
    this.moveZoom();
  }

  shake(intensity: number, seconds: number): void {
    this.shaking = { intensity, start: this.client.now(), seconds };
  }

  /** After the frame's scripts have run. */
  frame(): void {
    if (this.blend && !this.blend.isFixed)
      Object.assign(this.blend, { seconds: this.blendTime(), isFixed: true });
    this.moveZoom();
  }

  private blendTime(): number {
    const { TransitionBlendTime, TransitionBlendType } = this.client.singleton("CameraService")!.values;
    return tostring(TransitionBlendType) === "Cut" ? 0 : TransitionBlendTime;
  }

  private blendProgress(): number {
    if (!this.blend) return 1;
    return this.progressOf(this.blend.isFixed ? this.blend : { ...this.blend, seconds: this.blendTime() });
  }

  private moveZoom(): void {
    if (!this.zoom) return;
    const { camera, from, to } = this.zoom;
    const progress = this.progressOf(this.zoom);
    camera.values.ZoomRatio = single(from + (to - from) * progress);
    if (progress < 1) return;
    this.zoom = undefined;
    raise(this.client.singleton("CameraService")!, "CameraZoomEndEvent", {
      ZoomCameraComponent: camera.proxy,
    });
  }

  view(): View {
    const view = this.settledView();
    if (this.blend) {
      const linear = this.blendProgress();
      const left = 1 - linear * linear * (3 - 2 * linear);
      for (const key of ["x", "y", "pixelsPerUnit"] as const)
        view[key] += (this.blend.from[key] - view[key]) * left;
    }
    if (this.shaking) {
      const reach = SHAKE_UNITS * this.shaking.intensity * (1 - this.progressOf(this.shaking));
      view.x += reach * math.sin(this.client.now() * 71);
      view.y += reach * math.cos(this.client.now() * 89);
    }
    return view;
  }

  screenToWorld(point: Vector2): Vector2 {
    const { x, y, pixelsPerUnit } = this.view();
    const { width, height } = this.client.screen;
    return { x: x + (point.x - width / 2) / pixelsPerUnit, y: y + (point.y - height / 2) / pixelsPerUnit };
  }

  worldToScreen(point: Vector2): Vector2 {
    const { x, y, pixelsPerUnit } = this.view();
    const { width, height } = this.client.screen;
    return { x: (point.x - x) * pixelsPerUnit + width / 2, y: (point.y - y) * pixelsPerUnit + height / 2 };
  }

  private progressOf({ start, seconds }: Transition): number {
    return seconds > 0 ? math.min(1, (this.client.now() - start) / seconds) : 1;
  }

  private settledView(): View {
    const { width, height, mobile } = this.client.screen;
    const atFullSize = height / (mobile ? VIEW_HEIGHT.mobile : VIEW_HEIGHT.pc);
    const camera = this.current();
    if (!camera) return { x: 0, y: 0, pixelsPerUnit: atFullSize };
    const { ZoomRatio, ZoomRatioMin, ZoomRatioMax, CameraOffset, ScreenOffset } = camera.values;
    const pixelsPerUnit = (atFullSize * clamp(ZoomRatio, ZoomRatioMin, ZoomRatioMax)) / 100;
    const target = worldPlacement(camera.entity);
    return {
      x: target.x + CameraOffset.x - ((ScreenOffset.x - 0.5) * width) / pixelsPerUnit,
      y: target.y + CameraOffset.y + ((ScreenOffset.y - 0.5) * height) / pixelsPerUnit,
      pixelsPerUnit,
    };
  }
}
