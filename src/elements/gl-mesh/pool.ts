/** Values that users with equal keys share. Each user holds one, and a value goes with its last user. */
export class Pool<User, Value> {
  readonly #entries = new Map<string, { key: string; value: Value; users: Set<User> }>();
  readonly #held = new Map<User, { key: string; value: Value; users: Set<User> }>();

  constructor(readonly dispose?: (value: Value) => void) {}

  /** Takes the place of what the user held. `make` is given the live set of the value's users. */
  hold(user: User, key: string, make: (users: ReadonlySet<User>) => Value): Value {
    let entry = this.#entries.get(key);
    if (!entry) {
      const users = new Set<User>();
      this.#entries.set(key, (entry = { key, users, value: make(users) }));
    }
    if (this.#held.get(user) !== entry) this.release(user);
    entry.users.add(user);
    this.#held.set(user, entry);
    return entry.value;
  }

  release(user: User): void {
    const entry = this.#held.get(user);
    if (!entry) return;
    this.#held.delete(user);
    entry.users.delete(user);
    if (entry.users.size) return;
    this.#entries.delete(entry.key);
    this.dispose?.(entry.value);
  }
}

/** Longer lists are told apart by identity, as writing them out would cost more than sharing them saves. */
const MOST_SPELLED_TERMS = 1024;
const serials = new WeakMap<object, number>();
let lastSerial = 0;

/** Text that is equal for equal values, and for the same element. */
export function keyOf(value: unknown): unknown {
  if (typeof value !== 'object' || (value as unknown[]).length <= MOST_SPELLED_TERMS) return value;
  if (!serials.has(value!)) serials.set(value!, ++lastSerial);
  return `#${serials.get(value!)}`;
}
