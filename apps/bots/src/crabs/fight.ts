import { groundDistance, isCrabLeaving } from '@tidewake/sim';
import { nearestTo, type CreateUrge } from '../brain/urge.ts';

const ENGAGE_UNITS = 4;

export const fight: CreateUrge = (connection) => {
  const crabs = connection.track((state) => state.crabs);
  const { position } = connection.hero;
  const { reach } = connection.data.world.combat.swing;

  return () => {
    const crab = nearestTo(position, crabs.values(), ENGAGE_UNITS, ({ state }) => !isCrabLeaving(state.mode));
    if (!crab) return undefined;
    const isFar = groundDistance(position, crab.position) > 1.5 * reach;
    return isFar ? { goTo: crab.position } : { attack: crab.position };
  };
};
