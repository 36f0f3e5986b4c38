// All that reaches into Colyseus or assumes its wire format. Check each file when its pinned versions change.
export { skipEmptyPatches } from './empty-patches.ts';
export { acceptBundles } from './frames.ts';
export { guardState } from './guard-state.ts';
export { stampNextPatch } from './patch-time.ts';
export { queuedInput } from './queued-input.ts';
export { cancelReservations } from './reserved-seats.ts';
export { restoreSchema } from './restore-schema.ts';
export { Seats } from './seats.ts';
export { applyWorkarounds } from './workarounds.ts';
