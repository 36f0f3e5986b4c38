import type { HeroView } from '@tidewake/netcode';
import type { Item, Vec2 } from '@tidewake/schema';
import type { FeatureFaults } from '@tidewake/schema/internal';
import type { OwnedItem, WornIds } from '@tidewake/sim';
import type { FunctionComponent } from 'preact';
import { createRegistry } from '../ui/index.ts';
import {
  guardAttackClip,
  guardFoes,
  guardItemAction,
  guardItemStat,
  guardLeaveWarning,
  guardMenuAction,
  guardPanelStatus,
  guardPlayerAction,
  guardPrompt,
} from './entry-guards.ts';
import type { Prompt } from './prompts.ts';

/** What can be done with an item in the bag, besides wearing it. Each is a button on the item's card. */
export interface ItemAction {
  label(item: Item, owned: OwnedItem): string;
  /** For an action that destroys the item: the card asks this first, and runs it only on `accept`. */
  confirm?: { question(item: Item, owned: OwnedItem): string; accept: string };
  /** A rejection's message is shown in the panel. */
  run(owned: OwnedItem): Promise<unknown>;
}

/** A number that the bag shows for the hero, and compares on each item's card. */
export interface ItemStat {
  label: string;
  /** For a `Glyph`. */
  picture: string;
  ofItem(item: Item): number;
  ofOutfit(worn: WornIds): number;
}

export interface ListedPlayer {
  id: string;
  name: string;
}

/** What can be done about another player. Each is a button beside their name in the list of who is here. */
export interface PlayerAction {
  /** Read signals here, and the button follows them. */
  label(player: ListedPlayer): string;
  run(player: ListedPlayer): void;
}

/** A button in the menu, which every device can reach. The menu closes as it runs. */
export interface MenuAction {
  readonly label: string;
  run(): void;
}

export type Registries = ReturnType<typeof createRegistries>;

/** The lists through which features add to the engine's own HUD and panels. */
export function createRegistries(faults: FeatureFaults) {
  return {
    prompts: createRegistry<Prompt>(faults, guardPrompt),
    itemActions: createRegistry<ItemAction>(faults, guardItemAction),
    itemStats: createRegistry<ItemStat>(faults, guardItemStat),
    playerActions: createRegistry<PlayerAction>(faults, guardPlayerAction),
    menuActions: createRegistry<MenuAction>(faults, guardMenuAction),
    /** A panel may cover the whole HUD while the game goes on. What a player must not miss is repeated in its header. */
    panelStatuses: createRegistry<FunctionComponent>(faults, guardPanelStatus),
    /** What leaving the island at this moment would cost. Each gives '' while it would cost nothing. */
    leaveWarnings: createRegistry<() => string>(faults, guardLeaveWarning),
    /** Each may name the clip that a hero's next swing plays, in place of `attack`. */
    attackClips: createRegistry<(hero: HeroView) => string | undefined>(faults, guardAttackClip),
    /** Where creatures to fight are, so that your own hero keeps out of the way. */
    foes: createRegistry<() => Vec2[]>(faults, guardFoes),
  };
}
