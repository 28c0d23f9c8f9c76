import { decodeJson, encodeJson } from "../core/json";
import { emulate } from "../objects/emulation";

emulate("HttpService", {
  methods: {
    JSONEncode: (_service, value) => encodeJson(value),
    JSONDecode: (_service, text) => decodeJson(text),
  },
});
