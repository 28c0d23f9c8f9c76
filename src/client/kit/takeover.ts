/** The stock controls overlap the hand and the HUD, and the jump button also sends Space. */
const STOCK_CONTROLS = ["Button_Attack", "Button_Jump", "UIJoystick", "UIChat"];

/** Only what was on when the game opened, so that what the creator had turned off stays off. */
let switchedOff: (Entity | Component)[] = [];

function switchOff(thing: Entity | Component | undefined): void {
  if (thing === undefined || !thing.Enable) return;
  thing.Enable = false;
  switchedOff.push(thing);
}

/** Parks the avatar where it stands and clears the screen of the stock controls. */
export function takeControls(): void {
  switchOff(_UserService.LocalPlayer.PlayerControllerComponent);
  for (const name of STOCK_CONTROLS) switchOff(_EntityService.GetEntityByPath(`/ui/DefaultGroup/${name}`));
}

export function giveControlsBack(): void {
  for (const thing of switchedOff) if (isvalid(thing)) thing.Enable = true;
  switchedOff = [];
}
