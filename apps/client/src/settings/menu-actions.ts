import { createRegistry } from '../ui/registry.ts';

export interface MenuAction {
  readonly label: string;
  /** The menu closes as this runs. */
  run(): void;
}

/** Buttons that features add to the menu, which every device can reach. */
export const menuActions = createRegistry<MenuAction>();
