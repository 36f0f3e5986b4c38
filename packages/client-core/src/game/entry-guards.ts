// The engine's panels and crowd call what features add to their lists. These make each entry safe to call: a function
// that throws, or gives the wrong thing, names its feature, and a harmless result stands in for its own.
import type { HeroView } from '@tidewake/netcode';
import { textSchema, type Item, type Text, type Vec2 } from '@tidewake/schema';
import type { FeatureFaults } from '@tidewake/schema/internal';
import type { OwnedItem } from '@tidewake/sim';
import type { FunctionComponent } from 'preact';
import { t } from '../text/index.ts';
import { contained } from '../ui/index.ts';
import type { Prompt } from './prompts.ts';
import type { ItemAction, ItemStat, MenuAction, PlayerAction } from './registries.ts';

type Guard<Entry> = (entry: Entry, faults: FeatureFaults) => Entry;

function string(value: unknown, what: string): string {
  if (typeof value !== 'string') throw new TypeError(`${what} must be a string, and is ${String(value)}`);
  return value;
}

/** One that is translated where it is shown. */
function label(value: string | Text, what: string): string | Text {
  return textSchema.safeParse(value).data ?? string(value, what);
}

function number(value: unknown, what: string): number {
  if (typeof value !== 'number' || Number.isNaN(value))
    throw new TypeError(`${what} must be a number, and is ${String(value)}`);
  return value;
}

function orElse<Args extends unknown[], Result>(
  faults: FeatureFaults,
  fallback: NoInfer<Result>,
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  const guarded = faults.guard(work);
  return (...args) => guarded(...args) ?? fallback;
}

const UNKNOWN_LABEL = '?';

export const guardPrompt: Guard<Prompt> = (prompt, faults) => {
  // A prompt that cannot be drawn must not hide the less urgent ones.
  let broken = false;
  return {
    urgency: number(prompt.urgency, 'The urgency of a prompt'),
    applies: orElse(faults, false, () => !broken && prompt.applies()),
    View: contained(prompt.View, faults, faults.running, () => (broken = true)),
  };
};

export const guardItemAction: Guard<ItemAction> = (action, faults) => {
  const { confirm } = action;
  const question = faults.guard((item: Item, owned: OwnedItem) =>
    string(confirm?.question(item, owned), 'The question of an item action'),
  );
  return {
    ...action,
    applies: orElse(faults, false, (...args) => !action.applies || action.applies(...args)),
    label: orElse(faults, UNKNOWN_LABEL, (...args) =>
      string(action.label(...args), 'The label of an item action'),
    ),
    ...(confirm && {
      confirm: {
        accept: label(confirm.accept, 'The "accept" of an item action'),
        question: (...args) => question(...args) ?? t('Are you sure?'),
      },
    }),
    // As an async function, it turns a throw into the rejection that the panel shows.
    run: orElse(faults, Promise.resolve(), async (owned) => action.run(owned)),
  };
};

export const guardItemStat: Guard<ItemStat> = (stat, faults) => ({
  label: label(stat.label, 'The label of an item stat'),
  picture: string(stat.picture, 'The picture of an item stat'),
  ofItem: orElse(faults, 0, (item) => number(stat.ofItem(item), `${t(stat.label)} of "${item.id}"`)),
  ofOutfit: orElse(faults, 0, (worn) => number(stat.ofOutfit(worn), `${t(stat.label)} of an outfit`)),
});

export const guardPlayerAction: Guard<PlayerAction> = (action, faults) => ({
  label: orElse(faults, UNKNOWN_LABEL, (player) =>
    string(action.label(player), 'The label of a player action'),
  ),
  run: faults.guard((player) => action.run(player)),
});

export const guardMenuAction: Guard<MenuAction> = (action, faults) => ({
  label: label(action.label, 'The label of a menu action'),
  run: faults.guard(() => action.run()),
});

export const guardPanelStatus: Guard<FunctionComponent> = (Status, faults) =>
  contained(Status, faults, faults.running);

export const guardLeaveWarning: Guard<() => string> = (warning, faults) =>
  orElse(faults, '', () => string(warning() || '', 'A leave warning'));

export const guardAttackClip: Guard<(hero: HeroView) => string | undefined> = (clipOf, faults) =>
  faults.guard((hero) => string(clipOf(hero) || '', 'An attack clip') || undefined);

export const guardFoes: Guard<() => Vec2[]> = (foes, faults) =>
  orElse(faults, [], () =>
    foes().map((foe) => ({ x: number(foe.x, 'The x of a foe'), z: number(foe.z, 'The z of a foe') })),
  );
