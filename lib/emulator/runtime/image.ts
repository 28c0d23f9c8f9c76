/** What the host hands to the runtime: a world's files as plain data. */
export interface WorldImage {
  scripts: ScriptImage[];
  /** Why each script that is left out cannot be loaded. */
  faults: string[];
  ui: EntityTemplate[];
  /** The start map comes first. */
  maps: EntityTemplate[];
  /** By lower-case model id. */
  models: Record<string, EntityTemplate | undefined>;
  /** The ids of models and of materials, by their names. */
  modelIds: Record<string, string | undefined>;
  materialIds: Record<string, string | undefined>;
  /** `/common`, which is on no map. */
  common?: EntityTemplate;
  player: EntityTemplate;
  dataSets: DataSetImage[];
  collisionGroups: CollisionGroupImage[];
  stateSets: Record<string, StateSetImage | undefined>;
  trees: Record<string, TreeImage | undefined>;
  /** What this workspace's engine lacks: services by name, and members as `Type.Member`. */
  without: string[];
  /** From the workspace's `Environment/config`, such as `26.5.0.0`. */
  coreVersion?: string;
  /** Whether only its owner may call the Server methods of a player's components. */
  playerAuthorityCheck: boolean;
  /** Whether the Server methods of engine services are closed to clients. */
  serviceAuthorityCheck: boolean;
}

export interface EntityTemplate {
  id: string;
  name: string;
  modelId?: string;
  /** Its ids in the model and in the entity that it was made from. Relative references name it by these. */
  originId?: string;
  sourceId?: string;
  /** Whether only clients have it. */
  localized?: boolean;
  enable: boolean;
  visible: boolean;
  components: ComponentTemplate[];
  children: EntityTemplate[];
  /** Whether a script sits here or below. Other entities are built only when something asks for them. */
  scripted: boolean;
}

export interface ComponentTemplate {
  /** Without its `MOD.Core.` or `script.` prefix. */
  type: string;
  /** Property values as Maker saves them. */
  saved: Record<string, unknown>;
}

export interface ScriptImage {
  name: string;
  kind: string;
  parent?: string;
  /** The .mlua file. */
  file: string;
  /** For a Logic of built modules: the method that loads each, by its id, such as `combat/fight`. */
  loaders?: Record<string, string | undefined>;
  /** The TypeScript it was built from: the file from each line of the .mlua on, and each line's line there (0 for none). */
  source?: { files: { line: number; source: string }[]; lines: number[] };
  properties: ScriptProperty[];
  methods: ScriptMethod[];
  /** The script as plain Lua, line for line. */
  code: string;
}

export interface ScriptProperty {
  name: string;
  type: string;
  readonly?: boolean;
  sync?: "all" | "owner";
}

export interface ScriptMethod {
  name: string;
  params: { name: string; type: string }[];
  execSpace?: string;
  /** Makes it a handler: the arguments of its @EventSender. Its one parameter has the event's type. */
  sender?: string[];
}

export interface DataSetImage {
  name: string;
  id: string;
  serverOnly: boolean;
  /** Whether `_LocalizationService` reads it. */
  translates: boolean;
  columns: string[];
  rows: string[][];
}

export interface CollisionGroupImage {
  id: string;
  name: string;
  /** The ids of the groups that it collides with. */
  meets: string[];
}

/** A script, or one of the engine's own states, conditions or nodes, with its saved values. */
export type Scripted = ComponentTemplate;

export interface StateSetImage {
  initial: string;
  states: (Scripted & { name: string })[];
  transitions: { from: string; to: string; needsAll: boolean; conditions: Scripted[] }[];
}

export interface NodeImage extends Scripted {
  id: string;
  name: string;
  children: string[];
}

export interface TreeImage {
  root: string;
  nodes: NodeImage[];
  blackboard: Record<string, unknown>;
}
