import { queryOf, searchOf } from "../../address";

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Strings among the children stay text. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Opens or closes the side panel that a toolbar button controls. */
export function setPanelOpen(button: HTMLElement, isOpen: boolean): void {
  button.ariaExpanded = String(isOpen);
  byId(button.getAttribute("aria-controls")!).hidden = !isOpen;
}

/** Sets the given parts of the address, and removes those that are undefined. */
export function addressWith(changes: Record<string, string | undefined>): string {
  const address = new URL(location.href);
  const query = queryOf(address.search);
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) query.delete(key);
    else query.set(key, value);
  }
  address.search = searchOf(query);
  return address.href;
}

export function showProblem(text: string): void {
  const problem = byId("problem");
  problem.textContent = text;
  problem.hidden = text === "";
}
