import { BEACON_STAGES, type BeaconRules } from '../shared.ts';

/** The stages that stand, from 0 to one short of all: the last is the lighting, which starts a new round. */
export function beaconStage(progress: number, { goal }: BeaconRules): number {
  return Math.min(BEACON_STAGES - 1, Math.floor((progress * BEACON_STAGES) / goal));
}
