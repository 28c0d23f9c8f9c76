import type { Component } from "../entities/entity";
import { emulate } from "../objects/emulation";
import type { Instance } from "../objects/instance";
import { clientOf } from "./client-of";

function zoomTo(service: Instance, percent: number, seconds: number): void {
  const { camera } = clientOf(service);
  camera.zoomTo(camera.current()!, percent, seconds);
}

emulate("CameraService", {
  raises: ["CameraSwitchEvent", "CameraZoomEndEvent"],
  getters: { currentZoomRatio: (service) => clientOf(service).camera.current()?.values.ZoomRatio },
  methods: {
    GetCurrentCameraComponent: (service) => clientOf(service).camera.current()?.proxy,
    SwitchCameraTo: (service: Instance, camera: Component) => clientOf(service).camera.switchTo(camera),
    ZoomTo: zoomTo,
    ZoomReset: (service) => zoomTo(service, 100, 0),
  },
});

emulate("CameraComponent", {
  methods: {
    SetZoomTo: (camera: Component, percent, seconds) =>
      clientOf(camera).camera.zoomTo(camera, percent, seconds),
    ShakeCamera: (component: Component, intensity, seconds) => {
      const { camera } = clientOf(component);
      if (camera.current() === component) camera.shake(intensity, seconds);
    },
  },
});
