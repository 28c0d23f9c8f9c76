import { decodeJson, encodeJson } from "../core/json";
import { emulate } from "../objects/emulation";
import { tolerate } from "../scripting/leniency";
import { itemsOf } from "../values/collections";

emulate("HttpService", {
  methods: {
    JSONEncode: (_service, value) => {
      if (next(itemsOf(value))[0] !== undefined)
        return encodeJson(itemsOf(value), (problem) => tolerate("JSON keys", problem));
      tolerate("empty JSON", "LEA-3001: JSON cannot hold an empty table.");
      return "";
    },
    UrlEncode: (_service, text) =>
      string.gsub(text, "[^%w_.~-]", (byte) => string.format("%%%02X", string.byte(byte)))[0],
    JSONDecode: (_service, text) => decodeJson(text, (problem) => tolerate("JSON", problem)),
  },
});
