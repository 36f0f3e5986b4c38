import { batch, signal, type Signal } from '@preact/signals';
import { attempt } from '../browser-storage/fallback-storage.ts';
import { toast } from '../ui/toast.ts';
import { isSame, mergeEdits } from './merge-edits.ts';

/**
 * Unsaved work on part of a data file, with undo and redo. It is kept in the tab's `sessionStorage`, because
 * the page reloads by itself when another file is saved. Components that read it stay up to date.
 */
export class Draft<Value> {
  private readonly saved: Signal<Value>;
  private readonly edited: Signal<Value>;
  /** The value after each finished step, oldest first, and the one that undo and redo have come to. */
  private readonly history: Signal<{ steps: readonly Value[]; at: number }>;

  /** @param merge carries edits over to a file that has changed */
  constructor(
    private readonly name: string,
    inFile: Value,
    private readonly merge: (before: Value, edited: Value, inFile: Value) => Value = mergeEdits,
  ) {
    this.saved = signal(inFile);
    this.edited = signal(inFile);
    this.history = signal({ steps: [inFile], at: 0 });
    const kept = this.read();
    if (kept) this.change(merge(kept.saved, kept.edited, inFile));
  }

  get value(): Value {
    return this.edited.value;
  }

  get inFile(): Value {
    return this.saved.value;
  }

  get isSaved(): boolean {
    return isSame(this.value, this.inFile);
  }

  get canUndo(): boolean {
    return this.history.value.at > 0 || this.isMidStep;
  }

  get canRedo(): boolean {
    const { steps, at } = this.history.value;
    return at < steps.length - 1 && !this.isMidStep;
  }

  /** For each moment of a drag. All that is set until `finishStep` is undone together. */
  set(value: Value): void {
    this.edited.value = value;
    this.write();
  }

  finishStep(): void {
    const { steps, at } = this.history.value;
    if (this.isMidStep) this.history.value = { steps: [...steps.slice(0, at + 1), this.value], at: at + 1 };
  }

  /** Makes one whole step. */
  change(value: Value): void {
    batch(() => {
      this.finishStep();
      this.set(value);
      this.finishStep();
    });
  }

  undo(): void {
    this.travel(-1);
  }

  redo(): void {
    this.travel(1);
  }

  /** For when this page has written `value` to the file. */
  markSaved(value: Value): void {
    this.saved.value = value;
    this.write();
  }

  /** For when the file has changed. Edits to its other keys stay. */
  follow(inFile: Value): void {
    const carryOver = (value: Value) => this.merge(this.inFile, value, inFile);
    const { steps, at } = this.history.value;
    batch(() => {
      this.history.value = { steps: steps.map(carryOver), at };
      this.edited.value = carryOver(this.value);
      this.markSaved(inFile);
    });
  }

  /** Starts afresh from what the file held, with nothing to undo. */
  clear(): void {
    batch(() => {
      this.history.value = { steps: [this.inFile], at: 0 };
      this.set(this.inFile);
    });
  }

  private get isMidStep(): boolean {
    const { steps, at } = this.history.value;
    return !isSame(this.value, steps[at]);
  }

  private travel(by: number): void {
    batch(() => {
      this.finishStep();
      const { steps, at } = this.history.value;
      if (!(at + by in steps)) return;
      this.history.value = { steps, at: at + by };
      this.set(steps[at + by]!);
    });
  }

  private get key(): string {
    return `tidewake.draft.${this.name}`;
  }

  private read(): { saved: Value; edited: Value } | undefined {
    return attempt(() => JSON.parse(sessionStorage.getItem(this.key) ?? ''));
  }

  private write(): void {
    try {
      if (this.isSaved) sessionStorage.removeItem(this.key);
      else sessionStorage.setItem(this.key, JSON.stringify({ saved: this.inFile, edited: this.value }));
    } catch {
      if (!this.isSaved) toast('This browser cannot keep unsaved changes through a reload. Save them soon.');
    }
  }
}
