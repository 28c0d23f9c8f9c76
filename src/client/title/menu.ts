export type MenuChoice = "survival" | "adventure" | "hardcore" | "metaShop";

const actions: Partial<Record<MenuChoice, () => void>> = {};

/** Each mode says for itself what its title button does. For a run in progress, that is to continue it. */
export function setMenuAction(choice: MenuChoice, action: () => void): void {
  actions[choice] = action;
}

export function chooseFromMenu(choice: MenuChoice): void {
  actions[choice]?.();
}
