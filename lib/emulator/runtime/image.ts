/** What the host hands to the runtime: a world's files as plain data. */
export interface WorldImage {
  scripts: ScriptImage[];
  ui: EntityTemplate[];
  /** The start map comes first. */
  maps: EntityTemplate[];
  /** By lower-case model id. */
  models: Record<string, EntityTemplate | undefined>;
  player: EntityTemplate;
  /** From the workspace's `Environment/config`, such as `26.5.0.0`. */
  coreVersion?: string;
  /** Whether only its owner may call the Server methods of a player's components. */
  playerAuthorityCheck: boolean;
}

export interface EntityTemplate {
  id: string;
  name: string;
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
