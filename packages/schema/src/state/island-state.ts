import { schema, t, type SchemaType } from '@colyseus/schema';
import { featureState } from '../features.ts';
import { Hero, Own, Profile } from './hero.ts';

export type TideMode = 'auto' | 'low' | 'high';

/** The replicated state of one island. An entry of a `view()` map reaches only the clients that are shown it. */
export const IslandState = schema(
  {
    tideMode: t.string<TideMode>().default('auto'),
    profiles: t.map(Profile),
    heroes: t.map(Hero).view(),
    own: t.map(Own).view(),
    ...featureState,
  },
  'IslandState',
);
export type IslandState = SchemaType<typeof IslandState>;
