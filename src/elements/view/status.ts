interface Progress {
  loaded: number;
  total: number;
}

/** What the HUD tells of a view. */
export class Status {
  /** A frame with the view's content is on the page, so the poster can go. */
  revealed = false;
  /** Something moves by itself, or would if the clock ran. */
  animated = false;
  /** The visitor has found the controls. */
  handled = false;
  readonly #errors = new Map<object, string>();
  readonly #loads = new Set<Progress>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  set(name: 'revealed' | 'animated' | 'handled', value: boolean): void {
    if (this[name] === value) return;
    this[name] = value;
    this.#onChange();
  }

  get errors(): string[] {
    return [...new Set(this.#errors.values())];
  }

  setError(source: object, message: string | undefined): void {
    if (message) this.#errors.set(source, message);
    if (message || this.#errors.delete(source)) this.#onChange();
  }

  /** From 0 to 1; `NaN` when the size is unknown; absent when nothing is loading. */
  get progress(): number | undefined {
    const loads = [...this.#loads];
    const sum = (name: keyof Progress) => loads.reduce((total, load) => total + load[name], 0);
    return loads.length ? (sum('total') ? Math.min(sum('loaded') / sum('total'), 1) : NaN) : undefined;
  }

  setProgress(load: Progress, active: boolean): void {
    this.#loads[active ? 'add' : 'delete'](load);
    this.#onChange();
  }
}
