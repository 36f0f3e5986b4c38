import { readGuestName, renameGuest, type ConnectOptions, type Connection } from '@tidewake/netcode';
import { guestNumber } from '@tidewake/netcode/internal';
import type { Body } from '@tidewake/schema/internal';
import { t } from '../text/index.ts';
import { errorText } from '../ui/error-text.ts';
import { toast } from '../ui/toast.ts';
import { offerAsMain } from './guest-seat.ts';
import { isUnknownHero } from './join-as.ts';
import { orNumber } from './random-hero.ts';
import { savedHeroes, tabHero } from './saved-heroes.ts';

interface GuestRequest {
  key: string;
  /** What the player has typed, if the game's first screen asks. */
  name: string | undefined;
  /** For a new hero. */
  body: Body;
  /** The game's sign-in may then answer with an account's hero, who is not this key's. */
  hasToken: boolean;
}

const randomGuestName = (): string => orNumber(t('Guest {number}', { number: guestNumber() }));

/** Joins as the key's hero, or as a new guest if the server has none, and makes them this tab's. */
export async function joinAsGuest<Joined extends Connection>(
  { key, name, body, hasToken }: GuestRequest,
  connect: (hero: Omit<ConnectOptions, 'url'>) => Promise<Joined>,
): Promise<Joined> {
  // The key is kept even if the server does not know it, so that a database that comes back still has its hero.
  const connection = await connect({ key, name: name ?? randomGuestName(), body, guest: true }).catch(
    (error: unknown) => {
      // Only a key that an operator has replaced is unknown to a join that may create.
      if (isUnknownHero(error)) savedHeroes.forget(key);
      throw error;
    },
  );
  const guestName = () => readGuestName(connection).catch(() => undefined);
  if (hasToken && (await guestName()) === undefined) {
    tabHero.clear();
    return connection;
  }

  // A first screen hands back the name that it was shown, if the player has not changed it.
  const isRenamed =
    name !== undefined && name !== connection.hero.name && name !== savedHeroes.get(key)?.name;
  const hero = { name: connection.hero.name, key, body: savedHeroes.get(key)?.body ?? connection.hero.body };
  savedHeroes.save(hero);
  offerAsMain(key);
  tabHero.set({ ...hero, create: false });
  if (!savedHeroes.outlastsTab(key))
    toast(t('This browser cannot save your progress. It will be lost when you close this page.'));
  if (isRenamed) renameGuest(connection, name).catch((error: unknown) => toast(errorText(error)));
  return connection;
}
