import { signal, type Signal } from '@preact/signals';
import { loadStringSet, t } from '@tidewake/client-core';
import { errorText, toast } from '@tidewake/client-core/ui';
import type { Connection } from '@tidewake/netcode';
import { acceptRequest, declineRequest, groups, inviteRequest, leaveRequest } from '../shared.ts';

/** Where `chat` keeps the heroes whom this browser has muted. */
const MUTED_KEY = 'tidewake.muted';

export type Group = ReturnType<typeof createGroup>;

export interface ListedInvite {
  id: string;
  name: string;
}

export interface ListedFriend extends ListedInvite {
  healthPercent: number;
  /** Where they are, if their health is not known. */
  place: string | undefined;
}

/** The player's friends and invites as signals, and what they can do about them. Each action says whether it worked. */
export function createGroup(connection: Connection) {
  const { places } = groups.configOf(connection.data.world);
  const friends = signal<readonly ListedFriend[]>([]);
  const invites = signal<readonly ListedInvite[]>([]);
  /** Of each waiting invite, whether its sender is muted. */
  const isMuted = new Map<string, boolean>();

  const decline = (heroId: string) => attempt(connection.request(declineRequest, { heroId }));

  function placeOf(whereabouts: string, mapId: string): string | undefined {
    if (whereabouts === 'here') return undefined;
    if (whereabouts === 'away') return t('Away');
    return mapId === connection.mapId ? t('In another room') : t(places[mapId]?.title ?? mapId);
  }

  function update(): void {
    const own = groups.ownOf(connection.own);
    for (const heroId of isMuted.keys()) if (!own.invites.has(heroId)) isMuted.delete(heroId);
    for (const heroId of own.invites.keys())
      if (!isMuted.has(heroId)) isMuted.set(heroId, loadStringSet(MUTED_KEY).has(heroId));
    show(
      invites,
      [...own.invites].flatMap(([id, name]) => (isMuted.get(id) ? [] : { id, name })),
    );
    show(
      friends,
      [...own.friends].map(([id, { name, healthPercent, whereabouts, mapId }]) => ({
        id,
        name,
        healthPercent,
        place: placeOf(whereabouts, mapId),
      })),
    );
  }

  return {
    friends,
    invites,
    update,
    decline,
    accept: (heroId: string) => attempt(connection.request(acceptRequest, { heroId })),
    leave: () => attempt(connection.request(leaveRequest, {})),
    async invite(heroId: string): Promise<void> {
      const name = connection.roster.get(heroId) ?? '';
      if (await attempt(connection.request(inviteRequest, { heroId })))
        toast(t('You have invited {name}.', { name }));
    },
  };
}

async function attempt(request: Promise<void>): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    toast(errorText(error));
    return false;
  }
}

/** Changes the signal only if the list differs, so that the HUD is not drawn in every frame. */
function show<Entry>(shown: Signal<readonly Entry[]>, list: readonly Entry[]): void {
  if (JSON.stringify(list) !== JSON.stringify(shown.value)) shown.value = list;
}
