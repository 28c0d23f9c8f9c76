import type { LogEntry, SceneNode } from "../../emulator/runtime/scene/format";
import type { Controls, Sight } from "../controls";
import { measureText } from "./draw/font";
import type { Gallery } from "./draw/gallery";
import type { NodeView } from "./draw/node-view";
import { layOutText, runsOf } from "./draw/text-layout";
import type { Session } from "./session";

const TEXT_QUERY = "text=";

function plainText(node: SceneNode): string {
  return runsOf(node)
    .map((run) => run.text)
    .join("");
}

function sightOf(view: NodeView, gallery: Gallery): Sight {
  const { node } = view;
  const { x, y, width, height } = view.screenArea();
  return {
    path: node.path,
    shown: node.shown,
    rect: { x, y, width, height },
    text: plainText(node),
    overflows: node.text !== "" && layOutText(node, measureText).overflows,
    picture: node.draw === "none" ? "" : gallery.nameOf(node.ruid),
    color: `#${node.color.toString(16).padStart(8, "0")}`,
  };
}

export function controlsOf(session: Session, logs: LogEntry[]): Controls {
  const sights = (isWanted: (node: SceneNode) => boolean): Sight[] => {
    session.updateScene();
    return [...session.stage.views.values()]
      .filter((view) => isWanted(view.node))
      .map((view) => sightOf(view, session.parts.gallery));
  };
  return {
    advance: (frames) => session.step(frames),
    measure(frames) {
      session.updateScene();
      session.takeCost(1);
      for (let frame = 0; frame < frames; frame++) {
        session.step(1);
        session.updateScene();
      }
      return session.takeCost(frames);
    },
    draw: () => session.draw(),
    find(query) {
      if (!query.startsWith(TEXT_QUERY))
        return sights(({ path }) => path === query || path.endsWith(`/${query}`));
      const words = query.slice(TEXT_QUERY.length);
      const holding = sights((node) => node.shown && plainText(node).includes(words));
      const exact = holding.filter(({ text }) => text === words);
      return exact.length > 0 ? exact : holding;
    },
    list: (pathPart) => sights((node) => node.shown && node.path.includes(pathPart)),
    logs() {
      session.step(0);
      return logs;
    },
    evaluate: (lua, side) =>
      session.parts.machine.evaluate(lua, side === "client" ? session.player : undefined),
  };
}
