import { emulate } from "../objects/emulation";
import { requireEnumMember } from "../values/enums";
import { vector2 } from "../values/vectors";
import { clientOf } from "./client-of";

emulate("InputService", {
  raises: [
    ...["Down", "Hold", "Release", "Up"].map((stage) => `Key${stage}Event`),
    ...["", "Hold", "Release"].map((stage) => `ScreenTouch${stage}Event`),
    "MouseMoveEvent",
    "MouseScrollEvent",
  ],
  methods: {
    GetCursorPosition: (service) => {
      const { x, y } = clientOf(service).pointers.cursor;
      return vector2(x, y);
    },
    CursorLockMode: (service, mode) => {
      clientOf(service).pointers.lockMode = mode;
    },
    GetCursorLockMode: (service) =>
      clientOf(service).pointers.lockMode ?? requireEnumMember("CursorLockMode", "None"),
    IsAnyKeyPressed: (service) => clientOf(service).keyboard.pressed.length > 0,
    IsKeyPressed: (service, key) => clientOf(service).keyboard.isDown(key),
    IsPointerOverUI: (service, pointerId) => clientOf(service).pointers.isOverUi(pointerId),
  },
});
