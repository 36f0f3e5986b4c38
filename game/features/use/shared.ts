import { defineFeature, defineMessage, type Place, type Ride } from '@tidewake/schema';
import { z } from 'zod';

/** Something that a hero can use. A marker is one. */
export interface Usable extends Place {
  /** Tells it from the others of its kind. Things whose list never changes need none. */
  id?: string;
  name?: string;
  /** The mover that it goes with, if any. */
  ride?: Ride | undefined;
}

export const idOf = ({ id }: Usable, index: number): string => id ?? String(index);

const word = z.string().max(200);
export const useRequest = defineMessage(
  'useThing',
  z.object({ kind: word, id: word, intent: word.optional() }),
);

/** One action and one prompt, for the nearest thing. Other features add the things. */
export const use = defineFeature({ name: 'use', messages: [useRequest] });
