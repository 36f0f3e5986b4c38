import type { Surroundings } from '../footing.ts';
import { bindMap, perMap } from '../../map/game-map.ts';
import { NO_SWITCHES, type Switches } from '../../movers/switches.ts';

/** Surroundings whose map sees the movers at `tick`, which a step may set as it likes. */
export interface StepView extends Surroundings {
  tick: number;
  switches: Switches;
}

const views = perMap((): { view?: StepView } => ({}));

/** Each hero is stepped at a tick of their own. One view serves all the steps on a map, one after another. */
export function stepViewOf(around: Surroundings): StepView {
  const view = (views(around.island).view ??= createView(around));
  view.world = around.world;
  view.waterLevel = around.waterLevel;
  view.featureStep = around.featureStep;
  view.tick = around.tick ?? 0;
  view.switches = around.switches ?? NO_SWITCHES;
  return view;
}

/** Call when the step is over. The map outlives every room, and its view would keep a closed one in memory. */
export function releaseView(view: StepView): void {
  view.featureStep = undefined;
  view.switches = NO_SWITCHES;
}

function createView({ world, island, waterLevel }: Surroundings): StepView {
  const view = { world, island, waterLevel, featureStep: undefined, tick: 0, switches: NO_SWITCHES };
  view.island = bindMap(island, view);
  return view;
}
