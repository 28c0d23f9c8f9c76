import { queryOf } from "../../address";
import type { Setting } from "../../manifest";
import { addressWith, byId, create } from "./dom";

/** Resetting the form gives the script's own value. */
function createInput({ key, type, initial }: Setting, given: string | null): HTMLInputElement {
  if (type === "boolean") {
    const checked = given === null ? initial === true : given === "true";
    return create("input", { name: key, type: "checkbox", defaultChecked: initial === true, checked });
  }
  const kind =
    type === "string" ? {} : { type: "number", step: type === "integer" ? "1" : "any", required: true };
  return create("input", {
    name: key,
    ...kind,
    defaultValue: String(initial),
    value: given ?? String(initial),
  });
}

function changedValue(input: HTMLInputElement): string | undefined {
  if (input.type === "checkbox")
    return input.checked === input.defaultChecked ? undefined : String(input.checked);
  return input.value === input.defaultValue ? undefined : input.value;
}

/** The inspector properties of each Logic. Starting puts the changed ones in the address; no file is written. */
export function setUpSettings(settings: Setting[]): void {
  const query = queryOf(location.search);
  const logics = [...new Set(settings.map(({ logic }) => logic))];
  const groups = logics.map((logic, index) => {
    const rows = settings
      .filter((setting) => setting.logic === logic)
      .map((setting) =>
        create(
          "label",
          {},
          setting.property,
          createInput(setting, query.get(setting.key)),
          create("small", {}, setting.description),
        ),
      );
    return create("details", { open: index === 0 }, create("summary", {}, logic), ...rows);
  });
  byId("fields").append(
    ...(groups.length > 0 ? groups : [create("p", {}, "No Logic has inspector properties.")]),
  );
  byId("settings").addEventListener("submit", (event) => {
    event.preventDefault();
    const inputs = [...byId("fields").querySelectorAll("input")];
    location.assign(
      addressWith(Object.fromEntries(inputs.map((input) => [input.name, changedValue(input)]))),
    );
  });
}
