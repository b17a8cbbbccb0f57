import { signal } from "@preact/signals";
import { holdingOf, type Scene } from "../story/scene";

type Placements = ReadonlyMap<string, number>;

/** Armies put on the map but not yet confirmed. */
export class Staging {
  /** Every state so far, for undo. */
  private readonly history = signal<readonly Placements[]>([]);
  /** While they are being sent: the armies that each territory will have. */
  private readonly promised = signal<Placements | null>(null);

  get placements(): Placements {
    return this.history.value.at(-1) ?? new Map();
  }

  get total(): number {
    return [...this.placements.values()].reduce((sum, armies) => sum + armies, 0);
  }

  get sending(): boolean {
    return this.promised.value !== null;
  }

  get canUndo(): boolean {
    return this.history.value.length > 0;
  }

  on(id: string): number {
    return this.placements.get(id) ?? 0;
  }

  /** How many of a territory's staged armies the scene doesn't show yet. */
  beyond(scene: Scene, id: string): number {
    const promised = this.promised.value;
    return promised ? Math.max(0, (promised.get(id) ?? 0) - holdingOf(scene, id).armies) : this.on(id);
  }

  /** With `amend` the change is undone together with the last, as the steps of one drag should be. */
  put(id: string, armies: number, amend = false): void {
    const next = new Map(this.placements).set(id, armies);
    if (armies === 0) next.delete(id);
    this.history.value = [...this.history.value.slice(0, amend ? -1 : undefined), next];
  }

  undo(): void {
    this.history.value = this.history.value.slice(0, -1);
  }

  clear(): void {
    this.history.value = [];
  }

  /** Places them one territory at a time. What isn't accepted stays staged. */
  async send(scene: Scene, place: (id: string, armies: number) => Promise<boolean>): Promise<void> {
    const unsent = new Map(this.placements);
    this.promised.value = new Map([...unsent].map(([id, armies]) => [id, holdingOf(scene, id).armies + armies]));
    for (const [id, armies] of unsent) {
      if (!(await place(id, armies))) break;
      unsent.delete(id);
    }
    this.history.value = unsent.size > 0 && this.canUndo ? [unsent] : [];
    this.promised.value = null;
  }
}
