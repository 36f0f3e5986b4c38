import { dismiss, type Behaviour } from '../../creatures/server/mind.ts';
import type { CrabRules } from '../shared.ts';

/** A hero whose feet are this far off the ground has jumped the claws. */
const CLAW_HEIGHT = 0.6;

/** A crab climbs nothing, so a deck is a refuge. One that the water has covered while it slept digs in as it wakes, out of anyone's sight. */
export const crabBehaviour = ({ burrowDepth }: CrabRules): Behaviour => ({
  keepsToTerrain: true,
  blowHeight: CLAW_HEIGHT,
  look(crab, { waterLevel }) {
    if (waterLevel - crab.y > burrowDepth) dismiss(crab);
  },
});
