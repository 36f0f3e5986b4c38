import { Ending, type Connection } from '@tidewake/netcode';
import type { Body } from '@tidewake/schema/internal';
import type { HeroIdentity } from '@tidewake/schema/internal/hero-code';
import { t } from '../text/index.ts';
import { toast } from '../ui/toast.ts';
import { heroMarks } from './hero-marks.ts';
import { pendingKeys } from './pending-keys.ts';
import { savedHeroes, tabHero, type HeroRequest } from './saved-heroes.ts';

export interface FailedJoin {
  hero: HeroRequest;
  error: unknown;
}

export const isUnknownHero = (error: unknown) => error instanceof Ending && error.reason === 'unknown';

/** Whether an operator keeps this hero out. A new hero who is turned away is nobody yet. */
export const isBarredHero = ({ hero, error }: FailedJoin): boolean =>
  (!hero.create || !!savedHeroes.get(hero.key)) && error instanceof Ending && error.reason === 'removed';

/** Joins as a hero and makes them this tab's. Only a hero whom the server is known to have is saved. */
export async function joinAs<Joined extends Connection>(
  { name, key, body, create, isRetry }: HeroRequest,
  connect: (hero: HeroRequest) => Promise<Joined>,
): Promise<Joined> {
  const asked = { name, key, body, create };
  tabHero.set(asked);
  const connection = await connect(asked).catch((error: unknown) => {
    // A barred hero stays this tab's, so that trying again is for them.
    if (!isBarredHero({ hero: asked, error })) tabHero.clear();
    const reason = error instanceof Ending ? error.reason : undefined;
    // A takeover is no refusal: the hero exists, and another tab is playing them.
    if (reason === 'takeover') save(asked);
    if (reason === 'takeover' || reason === 'refused') pendingKeys.settle(asked);
    throw error;
  });

  const hero = { name: connection.hero.name, key, body: connection.hero.body };
  save(hero);
  pendingKeys.settle(asked);
  tabHero.set({ ...hero, create: false });
  if (isRetry && !isSameBody(hero.body, body))
    toast(t('An earlier try had already made this hero, so they have the look that you chose then.'));
  if (!savedHeroes.outlastsTab(key))
    toast(t('This browser cannot save your hero. To keep them, choose Hero code in the menu.'));
  return connection;
}

function save(hero: HeroIdentity): void {
  heroMarks.remove('forgotten', hero.key);
  savedHeroes.save(hero);
}

const isSameBody = (one: Body, other: Body) =>
  (Object.keys(one) as (keyof Body)[]).every((part) => one[part] === other[part]);
