// What mLua adds to the engine's declarations: attributes, aliases, globals and lifecycle methods.

/** mLua's `integer`. In a property it drops fractions on assignment. */
declare type integer = number;

/**
 * Aims a `Client` call at one user. Declare it as an optional last parameter: the compiler leaves it out of
 * the mLua signature, and the body never receives it.
 *
 *     @ExecSpace("Client") Show(text: string, _to?: TargetUser): void {}
 *     this.Show("Only you see this", senderUserId);
 */
declare type TargetUser = string;

/** A class given as a value, as in `entity.GetComponent(TextComponent)`. */
declare interface Type<Instance = unknown> {
  readonly prototype: Instance;
}

/** `SyncTable<V>` is a list and `SyncTable<K, V>` a dictionary. It takes no default: `@Sync Names!: SyncTable<string>`. */
declare type SyncTable<K, V = never> = [V] extends [never] ? SyncList<K> : SyncDictionary<K, V>;

/** What `ConnectEvent` returns and `DisconnectEvent` takes. */
declare interface EventHandlerBase {
  readonly __eventHandler: never;
}

/** Marks what `isvalid` has passed, so that a false result does not narrow its argument to `never`. */
declare interface Valid {
  readonly __valid: unknown;
}

declare const Sync: PropertyDecorator;
/** Reaches only the owner, and works only on a component of the player entity. */
declare const TargetUserSync: PropertyDecorator;
declare const HideFromInspector: PropertyDecorator;
declare function DisplayName(name: string): PropertyDecorator;
declare function Description(text: string): PropertyDecorator;
declare function MinValue(value: number): PropertyDecorator;
declare function MaxValue(value: number): PropertyDecorator;
declare function Delta(step: number): PropertyDecorator;
declare function MaxLength(length: integer): PropertyDecorator;

declare function ExecSpace(
  space: "Server" | "ServerOnly" | "Client" | "ClientOnly" | "Multicast",
): MethodDecorator;

/** Makes the method a handler of the event that its one parameter names. */
declare function EventSender(sender: "Self" | "LocalPlayer"): MethodDecorator;
declare function EventSender(sender: "Entity" | "Model" | "Service" | "Logic", id: string): MethodDecorator;

/** Who made the call. It exists only in the body of a `Server` method. */
declare const senderUserId: string;

declare const CollisionGroups: Readonly<Record<string, CollisionGroup>>;

declare function log(this: void, ...values: unknown[]): void;
declare function log_warning(this: void, ...values: unknown[]): void;
declare function log_error(this: void, ...values: unknown[]): void;
/** Suspends this call chain only. */
declare function wait(this: void, seconds: number): void;
/** False for nil, and for an entity or component that is destroyed or about to be. */
declare function isvalid<T>(this: void, value: T): value is NonNullable<T> & Valid;

declare interface Lifecycle {
  /** The one slot of a script that takes undeclared fields. It is never synchronised. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  readonly _T: Record<string, any>;
  /** Other components may not exist yet. */
  OnInitialize?(): void;
  OnBeginPlay?(): void;
  /** @param delta Seconds since the last frame. */
  OnUpdate?(delta: number): void;
  OnEndPlay?(): void;
  OnDestroy?(): void;
  /** Runs on the client, after the new value is in place. */
  OnSyncProperty?(name: string, value: unknown): void;
}

// eslint-disable-next-line @typescript-eslint/no-empty-object-type
declare interface Logic extends Lifecycle {}

declare interface Component extends Lifecycle {
  OnMapEnter?(map: Entity): void;
  OnMapLeave?(map: Entity): void;
}

/** The parent of a `@Struct`, which in mLua has none. Make one with `new`. */
declare class Struct {
  // eslint-disable-next-line no-unused-private-class-members -- it keeps a plain object from passing as one
  #private;
}

declare interface StateType {
  OnEnter?(): void;
  OnUpdate?(delta: number): void;
  OnExit?(): void;
  /** Whether to go on to that state. */
  OnConditionCheck?(nextStateName: string): boolean;
}

declare interface BTNode {
  /** Runs before `OnBehave`, unless the node is still running. */
  OnInit?(): void;
  OnBehave?(delta: number): BehaviourTreeStatus;
}
