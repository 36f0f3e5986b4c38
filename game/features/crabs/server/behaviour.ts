import { dismiss, type Behaviour } from '../../creatures/server/mind.ts';
import type { CrabRules } from '../shared.ts';

/** A hero whose feet are this far off the ground has jumped the claws. */
const CLAW_HEIGHT = 0.6;

/** A crab climbs nothing, so a deck is a refuge. It stays awake, since the water must find it wherever it is. */
export const crabBehaviour = ({ burrowDepth }: CrabRules): Behaviour => ({
  keepsToTerrain: true,
  staysAwake: true,
  blowHeight: CLAW_HEIGHT,
  step(crab, { waterLevel }) {
    if (waterLevel - crab.y > burrowDepth) dismiss(crab);
  },
});
