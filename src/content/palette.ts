/** The game's colours, shared by the layouts and the screens. */
export const PALETTE = {
  night: "#0d0b14",
  panel: "#1d1a2b",
  raised: "#332d4a",
  line: "#574f78",
  bone: "#f1ead8",
  muted: "#b3abc8",
  soul: "#7df0b0",
  moss: "#1f6b4d",
  gold: "#f5c95c",
  blood: "#f2646a",
  wine: "#8a2433",
  frost: "#84bcff",
  violet: "#c39bff",
  white: "#ffffff",
};

export const BUTTON_TONES = {
  plain: { face: PALETTE.raised, edge: PALETTE.line },
  primary: { face: PALETTE.moss, edge: PALETTE.soul },
  danger: { face: PALETTE.wine, edge: PALETTE.blood },
};
