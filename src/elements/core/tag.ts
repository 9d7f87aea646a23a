import { Node } from '../../scene/node.js';
import type { Stage } from '../view/stage.js';
import { attributeName, AttributeSchema, AttributeStore } from './attribute-store.js';
import type { AttributeTable } from './attribute-types.js';
import { warn } from './events.js';

/** Whether any of the named properties has changed. With no name: whether the tag has just entered its view. */
export type Changed<Name extends string = string> = (...names: Name[]) => boolean;

/** What all our tags share: attributes read through a table, and a node in the world of the nearest view. */
export declare class Tag extends HTMLElement {
  /** @internal Each attribute's present value. */
  readonly values: object;
  /** @internal The tag's place in the world. Child tags' nodes go inside it. */
  readonly node: Node;
  /** @internal The view that the tag is in, or is. Absent while there is none. */
  stage?: Stage;
  /** @internal Has `apply` called for these properties, as if they had been set. */
  reapply(...names: string[]): void;
  protected setValue(name: string, value: unknown): void;
  /** Defaults that stand in for the table's. Call it from `apply`, and treat every value as changed. */
  protected usePreset(preset: object | undefined): void;
  /** For views: the stage to use when no tag around this one gives one. */
  protected ownStage?(): Stage;
  /** Whether to look for a view around this tag at all. */
  protected get nests(): boolean;
  /** Turns values into scene data. Called once for each batch of changes, and only inside a view. */
  protected apply(changed: Changed, stage: Stage): void;
  /** The tag has left `stage`, for another or for none. A move within a view does not count. */
  protected leave(stage: Stage): void;
  connectedCallback(): void;
  disconnectedCallback(): void;
  attributeChangedCallback(name: string, old: string | null, value: string | null): void;
}

export interface TagClass<Element> {
  new (): Element & Tag;
  attributeTable: AttributeTable;
  /** @internal The class of the tag's node. */
  NodeKind: typeof Node;
}

interface Lifecycle extends HTMLElement {
  connectedCallback?(): void;
  disconnectedCallback?(): void;
}

/** A tag that is back within this time, as after a framework's move, has lost nothing. */
const LEAVE_DELAY_MS = 500;
const LINKED = 'gl-linked';
const CONTAINERS = /^gl-(model-viewer|scene|particles|water|skybox|group|model|mesh|light|camera|hotspot|hud)$/;

const schemas = new WeakMap<object, AttributeSchema>();
const flushes = new Set<() => void>();
/** For each tag that is out of the page, whether it already was when the timer last ran. */
const departures = new Map<() => void, boolean>();
let departureTimer = 0;

function seeOff(): void {
  for (const [depart, overdue] of departures) {
    if (overdue) {
      departures.delete(depart);
      depart();
    } else departures.set(depart, true);
  }
  departureTimer = departures.size && setTimeout(seeOff, LEAVE_DELAY_MS);
}

/** Applies every change that is waiting. Changes are batched, so whatever reads the scene calls this first. */
export function flushChanges(): void {
  for (const flush of flushes) {
    flushes.delete(flush);
    try {
      flush();
    } catch (error) {
      reportError(error);
    }
  }
}

/** Through wrappers, slots and shadow roots. */
export function parentOf(element: Element): Element | undefined {
  const parent = element.parentElement;
  // Asking for a slot makes the browser assign all of the parent's children again, and ours have only the one.
  const slot = parent?.shadowRoot && !CONTAINERS.test(parent.localName) ? element.assignedSlot : null;
  return slot ?? parent ?? (element.parentNode as ShadowRoot | null)?.host;
}

function containerOf(tag: Element): Element | undefined {
  let ancestor = parentOf(tag);
  while (ancestor && !CONTAINERS.test(ancestor.localName)) ancestor = parentOf(ancestor);
  return ancestor;
}

const waiting = new WeakMap<Element, (() => void)[]>();

/** One listener for each container, since adding one takes time for each that it already has. */
function whenLinked(container: Element, link: () => void): void {
  if (waiting.get(container)?.push(link)) return;
  const links = [link];
  waiting.set(container, links);
  container.addEventListener(LINKED, () => waiting.delete(container) && links.forEach((each) => each()), {
    once: true,
  });
}

/** A mixin, as views are Lit elements while child tags, of which a page may have thousands, are plain ones. */
export function tagOn<Element extends HTMLElement>(base: new () => Element): TagClass<Element> {
  const Parent = base as unknown as { new (): Lifecycle; observedAttributes?: string[] };
  class Mixed extends Parent {
    static attributeTable: AttributeTable = {};
    static NodeKind = Node;

    static override get observedAttributes(): string[] {
      const schema = new AttributeSchema(this.attributeTable);
      schemas.set(this, schema);
      for (const name in schema.table) {
        if (name in this.prototype) continue;
        Object.defineProperty(this.prototype, name, {
          configurable: true,
          get(this: Mixed) {
            const value = this.values[name];
            // Vue takes a bare attribute for 0 if the property is a number. So one that works bare is a flag when off or bare.
            const bare = typeof value === 'number' && schema.table[name].parse(true);
            const isFlag = bare && (!value || (value === bare && this.getAttribute(attributeName(name)) === ''));
            return isFlag ? !!value : value;
          },
          set(this: Mixed, value) {
            this.setValue(name, value);
          },
        });
      }
      return [...(super.observedAttributes ?? []), ...schema.properties.keys()];
    }

    readonly #schema = schemas.get(this.constructor)!;
    readonly #store = new AttributeStore(this.#schema);
    readonly values = this.#store.values;
    readonly node = new (this.constructor as typeof Mixed).NodeKind(this);
    stage?: Stage;
    #appliedTo?: Stage;
    #changed: string[] = [];
    #problems?: Record<string, string>;
    #upgraded = false;

    declare ownStage?: () => Stage;
    get nests(): boolean {
      return true;
    }
    apply(_changed: Changed, _stage: Stage): void {}
    leave(_stage: Stage): void {}

    attributeChangedCallback(attribute: string, _old: string | null, value: string | null): void {
      // HTML lets a flag repeat its own name.
      const name = this.#schema.properties.get(attribute)!;
      this.setValue(name, value === attribute && this.#schema.defaults[name] === false ? '' : value);
    }

    /** Also for a value that was set as a property, which is how Vue clears one. */
    override removeAttribute(attribute: string): void {
      super.removeAttribute(attribute);
      const name = this.#schema.properties.get(attribute) ?? attribute;
      if (!Object.hasOwn(this.#schema.table, name)) return;
      this.setValue(name, null);
      // Vue has just written 0, which may be out of range.
      delete this.#problems?.[name];
    }

    setValue(name: string, value: unknown): void {
      const complain = (message: string) => {
        (this.#problems ??= {})[name] = message;
        this.reapply();
      };
      if (this.#store.set(name, value, complain)) this.reapply(name);
    }

    usePreset(preset: object | undefined): void {
      this.#store.usePreset(preset);
    }

    reapply(...names: string[]): void {
      if (this.#appliedTo) for (const name of names) if (!this.#changed.includes(name)) this.#changed.push(name);
      if (!this.isConnected) return;
      if (!flushes.size) queueMicrotask(flushChanges);
      flushes.add(this.#flush);
    }

    readonly #flush = (): void => {
      const { stage } = this;
      if (!this.isConnected) return;
      const names = this.#changed;
      const entered = stage !== this.#appliedTo;
      this.#changed = [];
      if (entered) this.#leave();
      this.#appliedTo = stage;
      if (stage && (entered || names.length)) {
        this.apply((...asked) => entered || asked.some((name) => names.includes(name)), stage);
      }
      const problems = this.#problems;
      this.#problems = undefined;
      for (const name in problems) warn(this, 'attribute', problems[name]);
    };

    #leave(): void {
      if (this.#appliedTo) this.leave(this.#appliedTo);
      this.#appliedTo = undefined;
    }

    override connectedCallback(): void {
      if (!this.#upgraded) this.#adoptEarlyProperties();
      this.#link();
      super.connectedCallback?.();
    }

    /** Properties that were set before the tag was defined hide its accessors. Svelte gives them an attribute's name. */
    #adoptEarlyProperties(): void {
      this.#upgraded = true;
      const own = this as Record<string, unknown>;
      for (const key of Object.keys(this)) {
        const name = this.#schema.properties.get(key) ?? key;
        if (!Object.hasOwn(this.#schema.table, name)) continue;
        const value = own[key];
        delete own[key];
        own[name] = value;
      }
    }

    #link(): void {
      if (!this.isConnected) return;
      departures.delete(this.#depart);
      const container = this.nests ? (containerOf(this) as Mixed | undefined) : undefined;
      // A container whose script has yet to run, or that has no view around it yet, calls back when it has one.
      if (container && !container.stage) return whenLinked(container, () => this.#link());
      this.stage = container?.stage ?? this.ownStage?.();
      this.reapply();
      if (!this.stage) {
        return queueMicrotask(() => warn(this, 'markup', 'it shows nothing outside a view such as <gl-scene>.'));
      }
      (container?.node ?? this.stage.world.root).add(this.node);
      if (this.firstElementChild) this.dispatchEvent(new Event(LINKED));
    }

    override disconnectedCallback(): void {
      super.disconnectedCallback?.();
      this.node.remove();
      this.stage = undefined;
      departures.set(this.#depart, false);
      departureTimer ||= setTimeout(seeOff, LEAVE_DELAY_MS);
    }

    readonly #depart = (): void => this.#leave();
  }
  return Mixed as unknown as TagClass<Element>;
}
