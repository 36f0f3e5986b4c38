import { worldFile, type World } from '@tidewake/schema';
import shipped from '../../../../assets/data/world.json';

/** The shipped world, with some of its `island` section replaced. */
export function worldWith(island: object = {}): World {
  return worldFile.parse({ ...shipped, island: { ...shipped.island, ...island } });
}
