import type { HeroView } from '@tidewake/netcode';
import type { Item, Text, Vec2 } from '@tidewake/schema';
import type { FeatureFaults } from '@tidewake/schema/internal';
import { groundDistance, type OwnedItem, type WornIds } from '@tidewake/sim';
import type { FunctionComponent } from 'preact';
import { settings } from '../settings/settings.ts';
import { createRegistry, type Registry } from '../ui/index.ts';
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
import { mostUrgent, type Prompt } from './prompts.ts';

/** What can be done with an item in the bag, besides wearing it. Each is a button on the item's card. */
export interface ItemAction {
  /** The button's text. */
  label(item: Item, owned: OwnedItem): string;
  /** Whether this item has the button. Without it, every item in the bag does. */
  applies?(item: Item, owned: OwnedItem): boolean;
  /** For "Use" on an item that is not worn: its button comes first, and pressing the item runs it. Not with `confirm`. */
  primary?: boolean;
  /** For an action that destroys the item: the card asks this first, and runs it only on `accept`. */
  confirm?: { question(item: Item, owned: OwnedItem): string; accept: string | Text };
  /** A rejection's message is shown in the panel. */
  run(owned: OwnedItem): Promise<unknown>;
}

/** A number that the bag shows for the hero, and compares on each item's card. */
export interface ItemStat {
  /** Its name, such as 'Armour'. */
  label: string | Text;
  /** For a `Glyph`. */
  picture: string;
  /** What one item gives. */
  ofItem(item: Item): number;
  /** The hero's total while wearing these items. */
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
  /** Called when the button is pressed. */
  run(player: ListedPlayer): void;
}

/** A button in the menu, which every device can reach. The menu closes as it runs. */
export interface MenuAction {
  /** The button's text. */
  readonly label: string | Text;
  /** Called when the button is pressed. */
  run(): void;
}

/** The lists through which features add to the engine's own HUD and panels. */
export interface Registries {
  /** What to tell the player. Only the most urgent one that applies is shown. */
  readonly prompts: Registry<Prompt>;
  /** Buttons on the card of an item in the bag. */
  readonly itemActions: Registry<ItemAction>;
  /** Numbers that the bag shows for the hero and each item. */
  readonly itemStats: Registry<ItemStat>;
  /** Buttons beside each name in the list of players. */
  readonly playerActions: Registry<PlayerAction>;
  /** Buttons in the menu. */
  readonly menuActions: Registry<MenuAction>;
  /** A panel may cover the whole HUD while the game goes on. What a player must not miss is repeated in its header. */
  readonly panelStatuses: Registry<FunctionComponent>;
  /** What leaving the room at this moment would cost. Each gives '' while it would cost nothing. */
  readonly leaveWarnings: Registry<() => string>;
  /** Each may name the clip that a hero's next swing plays, in place of `attack`. */
  readonly attackClips: Registry<(hero: HeroView) => string | undefined>;
  /** Where creatures to fight are, so that your own hero keeps out of the way. */
  readonly foes: Registry<() => Vec2[]>;
  /** The positions from `foes` that are within 4.5 u of a point. */
  foesNear(point: Vec2): Vec2[];
  /** The one of `prompts` that has the player's attention. */
  mostUrgentPrompt(): Prompt | undefined;
  /** False if the player has turned hints off in the menu. A component that calls it stays up to date. */
  wantsHints(): boolean;
  /** Makes a list of your own, for other features to add to through your `api`. An entry that throws names its feature. */
  createRegistry<Entry extends object>(): Registry<Entry>;
}

const FOE_NEAR_UNITS = 4.5;

export function createRegistries(faults: FeatureFaults): Registries {
  const prompts = createRegistry(faults, guardPrompt);
  const foes = createRegistry(faults, guardFoes);
  return {
    prompts,
    itemActions: createRegistry(faults, guardItemAction),
    itemStats: createRegistry(faults, guardItemStat),
    playerActions: createRegistry(faults, guardPlayerAction),
    menuActions: createRegistry(faults, guardMenuAction),
    panelStatuses: createRegistry(faults, guardPanelStatus),
    leaveWarnings: createRegistry(faults, guardLeaveWarning),
    attackClips: createRegistry(faults, guardAttackClip),
    foes,
    foesNear: (point) =>
      foes.all.flatMap((list) => list()).filter((foe) => groundDistance(point, foe) < FOE_NEAR_UNITS),
    mostUrgentPrompt: () => mostUrgent(prompts.all),
    wantsHints: () => settings.value.showHints,
    createRegistry: () => createRegistry(faults),
  };
}
