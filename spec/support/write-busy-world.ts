// For the busted specs: writes a creator's world, crowded with UI of its own, into the folder given.
import { readFileSync } from "node:fs";
import { writeGroup } from "../../lib/workspace/ui/generate";
import { button, empty, group, text, type GroupOptions, type UiNode } from "../../lib/workspace/ui/layout";
import { makeWorkspace, PLATE, stockDefaultGroup } from "./workspace";

function blocker(name: string): UiNode {
  return button(name, { anchor: "stretch", ruid: PLATE, label: { text: `Host ${name}` } });
}

function groupFile(name: string, options: GroupOptions, children: UiNode[]) {
  return { [`ui/${name}.ui`]: writeGroup(group(name, options, children)) };
}

const hud = [
  button("Bag", { anchor: "bottom", at: [0, 150], size: [900, 300], ruid: PLATE }, [
    text("Label", { text: "Host Bag" }),
  ]),
  empty("Corner", { anchor: "topLeft", at: [200, -60] }, [
    button("Chat", { ruid: PLATE, label: { text: "Host Chat" } }),
    text("Clock", { text: "Host Clock" }),
  ]),
];

makeWorkspace(
  {
    "ui/DefaultGroup.ui": stockDefaultGroup([blocker("QuickSlots")]),
    ...groupFile("Hud", { order: 1, show: true }, hud),
    ...groupFile("Lobby", { order: 900, show: true }, [blocker("Lobby")]),
    ...groupFile("Mail", { order: 950 }, [blocker("Mail")]),
    "RootDesk/MyDesk/HostGame.mlua": readFileSync(new URL("HostGame.mlua", import.meta.url), "utf8"),
  },
  process.argv[2],
);
