/** The `layout` section of an overrides file: options for UI entities, by path. `"+path"` adds an entity. */
import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../refusal";
import { DEFAULT_GROUP, writeGroup } from "../workspace/ui/generate";
import { button, empty, sprite, text } from "../workspace/ui/layout";
import type { Label, Picture, Placement, UiGroup, UiNode } from "../workspace/ui/layout";
import { parentPath } from "../workspace/ui/ui-file";
import { ADD_MARK, LAYOUT_SECTION } from "./changes";
import type { Member, OverridesFile } from "./file";
import type { Schema } from "./schema";
import { suggest, type Field, type ObjectShape } from "./shape";
import { ValueReader } from "./values";

type Options = Placement & Partial<Picture> & Label & { label?: Label };
type Parent = { name: string; children: readonly UiNode[] };

const MOST_ENTRIES = 3000;
const MOST_LEVELS = 32;
const BUILDERS = { empty, sprite, text, button };
const KIND: Field = { shape: { kind: "choice", values: Object.keys(BUILDERS) }, isOptional: false };

/** Every entity below the given ones, by its path from them. */
export function nodesByPath(parents: readonly Parent[]): Map<string, UiNode> {
  return new Map(
    parents.flatMap(({ name, children }) =>
      [...children.map((node) => [node.name, node] as const), ...nodesByPath(children)].map(
        ([path, node]) => [`${name}/${path}`, node] as const,
      ),
    ),
  );
}

/** The options from which the node's builder would make it again. */
export function optionsOf({
  kind,
  name: _name,
  children: _children,
  picture,
  label,
  ...placement
}: UiNode): Options {
  return { ...placement, ...picture, ...(kind === "button" ? { label } : label) };
}

function allOptional({ fields }: ObjectShape): ObjectShape {
  const loosened = Object.entries(fields).map(([key, { shape }]) => [key, { shape, isOptional: true }]);
  return { kind: "object", fields: Object.fromEntries(loosened) };
}

class LayoutPatch {
  private readonly values: ValueReader;
  /** Each entity's latest options. Its children are settled once, at the end, so that an entry costs the same in any group. */
  private readonly nodes: Map<string, UiNode>;
  private readonly addedNames = new Map<string, string[]>();

  constructor(
    private readonly file: OverridesFile,
    private readonly shapes: Schema["nodes"],
    private readonly groups: readonly UiGroup[],
  ) {
    this.values = new ValueReader(file);
    this.nodes = nodesByPath(groups);
  }

  apply(member: Member): void {
    const isAdded = member.key.startsWith(ADD_MARK);
    const path = member.key.slice(isAdded ? 1 : 0).replace(/^\/?ui\//, "");
    const node = isAdded ? this.added(member, path) : this.changed(member, path);
    this.refuseUnwritable(member, node);
    this.nodes.set(path, node);
    if (!isAdded) return;
    const parent = parentPath(path);
    if (!this.addedNames.has(parent)) this.addedNames.set(parent, []);
    this.addedNames.get(parent)!.push(node.name);
  }

  result(): UiGroup[] {
    return this.groups.map((group) => this.withChildren(group, group.name));
  }

  private withChildren<T extends Parent>(parent: T, path: string): T {
    const names = [...parent.children.map(({ name }) => name), ...(this.addedNames.get(path) ?? [])];
    const paths = names.map((name) => `${path}/${name}`);
    return { ...parent, children: paths.map((each) => this.withChildren(this.nodes.get(each)!, each)) };
  }

  private changed({ at, value }: Member, path: string): UiNode {
    const node =
      this.nodes.get(path) ??
      this.file.fail(
        at,
        `There is no entity "${path}". ${suggest(path, [...this.nodes.keys()])} To add one, write "${ADD_MARK}${path}".`,
      );
    const given = this.values.read(value, allOptional(this.shapes[node.kind]), path) as Options;
    const options = {
      ...optionsOf(node),
      ...given,
      ...(given.label && { label: { ...node.label, ...given.label } }),
    };
    if (!isDeepStrictEqual(options.size, node.size) && options.anchor === "stretch")
      this.file.fail(
        at,
        `${path} stretches with its parent, so "size" does nothing. Set "inset", or another "anchor".`,
      );
    return BUILDERS[node.kind](node.name, options as Options & Picture, node.children);
  }

  private added({ at, value }: Member, path: string): UiNode {
    const names = path.split("/");
    const parent = names.slice(0, -1).join("/");
    const groups = this.groups.map(({ name }) => name);
    if (names[0] === DEFAULT_GROUP)
      this.file.fail(at, `${DEFAULT_GROUP} is your own group. Add to it in Maker.`);
    if (names.length === 1)
      this.file.fail(
        at,
        `A new UI group cannot be added here. Put its layout in the ui folder of a project (gravehand init), make it in Maker, or add an entity to a group of ours, as "${ADD_MARK}${groups.at(-1)}/${path}".`,
      );
    if (names.length > MOST_LEVELS) this.file.fail(at, `An entity may lie up to ${MOST_LEVELS} levels deep.`);
    if (!groups.includes(parent) && !this.nodes.has(parent))
      this.file.fail(
        at,
        `A new entity needs a parent, and there is no "${parent}" so far. ${suggest(parent, [...groups, ...this.nodes.keys()])}`,
      );
    if (this.nodes.has(path))
      this.file.fail(at, `${path} exists. Leave out the ${ADD_MARK} to change it, or choose another name.`);
    const tag =
      this.file.membersOf(value, path).find(({ key }) => key === "kind") ??
      this.file.fail(value, `${path} lacks "kind". Add one of ${Object.keys(BUILDERS).join(", ")}.`);
    const kind = this.values.read(tag.value, KIND.shape, `${path}.kind`) as UiNode["kind"];
    const shape: ObjectShape = { kind: "object", fields: { kind: KIND, ...this.shapes[kind].fields } };
    return BUILDERS[kind](names.at(-1)!, this.values.read(value, shape, path) as Options & Picture);
  }

  /** The generator knows what a name, a colour and a RUID look like; here its refusal gains a line. */
  private refuseUnwritable({ at }: Member, node: UiNode): void {
    if ((node.label?.fontSize ?? 1) < 1 || node.size?.some((side) => side < 0))
      this.file.fail(at, `${node.name} needs a "fontSize" from 1 up, and a "size" from 0 up.`);
    try {
      writeGroup({ name: "Trial", order: 0, children: [{ ...node, children: [] }] });
    } catch (error) {
      throw error instanceof Refusal ? this.file.faultAt(at, error.message.replace(/^\S+ /, "")) : error;
    }
  }
}

export function patchLayout(
  file: OverridesFile,
  shapes: Schema["nodes"],
  groups: readonly UiGroup[],
): readonly UiGroup[] {
  const section = file.sections.find(({ key }) => key === LAYOUT_SECTION);
  if (!section) return groups;
  const patch = new LayoutPatch(file, shapes, groups);
  const members = file.membersOf(section.value, LAYOUT_SECTION);
  if (members.length > MOST_ENTRIES)
    file.fail(
      members[MOST_ENTRIES].at,
      `"${LAYOUT_SECTION}" may list up to ${MOST_ENTRIES} entities. Keep only what you change.`,
    );
  for (const member of members) patch.apply(member);
  return patch.result();
}
