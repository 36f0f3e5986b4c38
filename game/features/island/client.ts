import { defineClient, type MapHooks } from '@tidewake/client-core';
import { DRAW_ORDER } from '@tidewake/client-core/stage';
import { LowPolyModel, type Terrain } from '@tidewake/client-core/terrain';
import { seedOf, type World } from '@tidewake/schema';
import { createNoise, createRandom } from '@tidewake/sim';
import { createFire } from './client/fire.ts';
import { createGulls } from './client/gulls.ts';
import { modelJetty } from './client/models/jetty.ts';
import { addPieces } from './client/pieces.ts';
import { createSceneryMaterial } from './client/scenery-material.ts';
import { SceneryMerger, type SceneryStance } from './client/scenery-merger.ts';
import { addUndergrowth } from './client/undergrowth.ts';
import { island } from './shared.ts';
import type { PieceKind } from './shared/pieces.ts';
import { distanceToTrails } from './shared/trails.ts';

/** Farther than this from the eye, a tuft or a shell is a few pixels. */
const UNDERGROWTH_RANGE = 40;
const CAMP_YARD_RADIUS = 5.2;
const TRAIL_HALF_WIDTH = 1.1;

export default defineClient(island, {
  setup({ connection }) {
    let merger: SceneryMerger | undefined;
    return {
      /** Call it from `enterMap`. */
      api: { addScenery: (model: LowPolyModel, stance: SceneryStance) => merger?.add(model, stance) },
      enterMap: (terrain) =>
        showScenery(terrain, connection.data.world, (merger = new SceneryMerger(terrain.shadeMap))),
    };
  },
});

function showScenery(terrain: Terrain, world: World, far: SceneryMerger): MapHooks {
  const { home } = terrain.island;
  const layout = island.layoutOf(terrain.island);
  const mergers = { far, near: new SceneryMerger() };
  const lively: ReturnType<typeof createFire>[] = [];

  if (layout) {
    const { scenery, trails, jetty } = layout;
    const noise = createNoise(seedOf(world.island) + 10);
    addPieces(far, scenery);
    if (jetty) far.add(modelJetty(new LowPolyModel(createRandom(1)), jetty), { ...jetty, yaw: 0, scale: 1 });
    terrain.addPath(
      (x, z) => CAMP_YARD_RADIUS - Math.hypot((x - home.x) * 0.78, z - home.z + 1.6) + 0.6 * noise(x, z, 6),
    );
    terrain.addPath((x, z) => TRAIL_HALF_WIDTH + 0.2 * noise(x, z, 5) - distanceToTrails(trails, x, z));
    addUndergrowth(mergers, terrain.island, world, terrain.coverAt);

    const ofKind = (...kinds: PieceKind[]) => scenery.filter((piece) => kinds.includes(piece.kind));
    lively.push(...ofKind('fire').map(createFire), createGulls(ofKind('wreck', 'posts')));
    terrain.root.add(...lively.map(({ mesh }) => mesh));
  }
  let isMerged = false;

  /** Waits for the first frame, so that what later features add shares these draw calls. */
  function merge(): void {
    const pieces = far.toStrips(createSceneryMaterial(terrain.worldUniforms, 0.09));
    for (const strip of pieces) strip.renderOrder = DRAW_ORDER.scenery;
    terrain.addStrips(pieces);
    terrain.addStrips(
      mergers.near.toStrips(createSceneryMaterial(terrain.worldUniforms, 0)),
      UNDERGROWTH_RANGE,
    );
    isMerged = true;
  }

  return {
    update() {
      if (!isMerged) merge();
      for (const each of lively) each.update(terrain.worldUniforms.seconds.value);
    },
  };
}
