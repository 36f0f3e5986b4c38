import { computed, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { FeatureFaults } from '@tidewake/schema/internal';
import { deviceOf, type Action, type Device } from '../bindings/actions.ts';
import { actionsByCode, type Keymap } from '../bindings/bindings.ts';
import { Buttons } from './buttons.ts';

/** Is given a press's code, or nothing if the player backs out. */
export type Interceptor = (code?: string) => void;

/** What works a panel. Shift is for Shift+Tab. */
const PANEL_KEYS = /^(Tab|Shift(Left|Right)|Space|(Numpad)?Enter|Arrow\w+|Page(Up|Down)|Home|End)$/;

/** Where every device reports its buttons. It decides who gets each press: the hero, a listener or nobody. */
export class InputRouter {
  readonly buttons = new Buttons();
  /** The one used last. */
  readonly device = signal<Device>('keyboard');
  private readonly holds = signal(0);
  /** Whether a panel has the input. */
  readonly held = computed(() => this.holds.value > 0);
  private readonly actions: ReadonlySignal<Map<string, Action>>;
  private readonly listeners = new Set<{ action: Action; listener: () => void }>();
  private interceptor: Interceptor | undefined;
  /** The action whose press opened the panel that has the input. */
  private opener: Action | undefined;

  constructor(
    private readonly keymap: () => Keymap,
    private readonly faults?: FeatureFaults,
  ) {
    this.actions = computed(() => actionsByCode(keymap()));
  }

  get intercepting(): boolean {
    return this.interceptor !== undefined;
  }

  get isAimedActionDown(): boolean {
    return Object.entries(this.keymap().actions).some(
      ([action, { aimed }]) => aimed && this.buttons.isDown(action),
    );
  }

  isBound(code: string): boolean {
    return this.actions.peek().has(code);
  }

  /** Says whether the press was used, in which case the browser should not act on it too. */
  press(code: string, { repeat = false } = {}): boolean {
    this.device.value = deviceOf(code);
    if (this.interceptor) {
      if (!repeat) this.interceptor(code);
      return true;
    }
    const action = this.actions.peek().get(code);
    if (!action) return false;
    if (!this.held.peek()) this.buttons.press(code, action);
    else if (!this.isHeardInPanel(code, action)) return false;
    if (!repeat) this.notify(action);
    return true;
  }

  release(code: string): void {
    this.buttons.release(code);
  }

  onPress(action: Action, listener: () => void): () => void {
    const entry = { action, listener: this.faults?.guard(listener) ?? listener };
    this.listeners.add(entry);
    return () => this.listeners.delete(entry);
  }

  hold(): () => void {
    let holding = true;
    const { actions } = untracked(this.keymap);
    this.opener = Object.keys(actions).find(
      (name) => actions[name]!.togglesPanel && this.buttons.isDown(name),
    );
    this.buttons.releaseAll();
    this.holds.value = this.holds.peek() + 1;
    return () => {
      if (holding) this.holds.value = this.holds.peek() - 1;
      holding = false;
    };
  }

  /** Sends every press to `interceptor` alone, until the returned function is called. */
  intercept(interceptor: Interceptor): () => void {
    this.interceptor = interceptor;
    return () => {
      if (this.interceptor === interceptor) this.interceptor = undefined;
    };
  }

  backOut(): void {
    this.interceptor?.();
  }

  /** A key that panels need closes only the panel that it opened, and never the menu, where bindings are mended. */
  private isHeardInPanel(code: string, action: Action): boolean {
    if (PANEL_KEYS.test(code)) return action === this.opener && action !== 'menu';
    return this.keymap().actions[action]?.togglesPanel ?? false;
  }

  private notify(pressed: Action): void {
    for (const { action, listener } of Array.from(this.listeners)) if (action === pressed) listener();
  }
}
