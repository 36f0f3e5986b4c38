import { fight } from '../crabs/fight.ts';
import { gather } from '../salvage/gather.ts';
import { tidyBag } from '../salvage/tidy-bag.ts';
import { dress } from './dress.ts';
import { explore, helpUp, retreat } from './roam.ts';
import type { CreateUrge } from './urge.ts';

/** What a bot wants, most pressing first. */
export const URGES: readonly CreateUrge[] = [
  dress,
  tidyBag,
  helpUp,
  retreat,
  fight,
  gather,
  // Last, since it always has a plan.
  explore,
];
