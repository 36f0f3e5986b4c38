import { schema, t } from '@colyseus/schema';
import { defineFeature, defineMessage, positive } from '@tidewake/schema';
import { z } from 'zod';

/** Another member of a hero's group. Health is known only for one who is `here`, in the same room. */
export const Friend = schema(
  {
    name: t.string().default(''),
    whereabouts: t.string<'here' | 'elsewhere' | 'away'>().default('away'),
    mapId: t.string().default(''),
    healthPercent: t.uint8().default(0),
  },
  'Friend',
);

const aHero = z.object({ heroId: z.string().max(64) });

export const inviteRequest = defineMessage('inviteToGroup', aHero);
/** These two name the hero whose invite it is. */
export const acceptRequest = defineMessage('acceptGroup', aHero);
export const declineRequest = defineMessage('declineGroup', aHero);
export const leaveRequest = defineMessage('leaveGroup', z.object({}));

/** Lets players form groups. A door to a kind of room takes the members of a group to the same room. */
export const groups = defineFeature({
  name: 'groups',
  config: z.strictObject({
    size: z.int().min(2).max(16).default(4).describe('The most heroes in one group'),
    inviteSeconds: positive(300).default(30).describe('How long an invite waits for an answer'),
    places: z
      .record(z.string().max(40), z.strictObject({ title: z.string().min(1).max(40) }))
      .default({})
      .describe('By map id, what the list says of a friend who is there. Without one, it shows the id'),
  }),
  // Both are by hero id. An invite holds its sender's name.
  state: { own: { friends: t.map(Friend), invites: t.map('string') } },
  resetOnLogout: ['friends', 'invites'],
  stored: z.object({
    /** Names the hero's group, even one of one. While it is empty, their id does. */
    key: z.string().default(''),
    /** Whether they have a row in `group_members`: they have friends, or an invite of theirs is open. */
    isMember: z.boolean().default(false),
  }),
  messages: [inviteRequest, acceptRequest, declineRequest, leaveRequest],
});
