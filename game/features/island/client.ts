import { defineClient } from '@tidewake/client-core';
import { DRAW_ORDER } from '@tidewake/client-core/stage';
import { disposeMeshes, type Model } from '@tidewake/client-core/terrain';
import { createNoise } from '@tidewake/sim';
import { Group } from 'three';
import { createFire } from './client/fire.ts';
import { createGulls } from './client/gulls.ts';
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
  setup({ connection, stage, terrain }) {
    const { world } = connection.data;
    const { home } = connection.island;
    const { scenery, trails } = island.layoutOf(connection.island);
    const mergers = { far: new SceneryMerger(terrain.shadeMap), near: new SceneryMerger() };

    addPieces(mergers.far, scenery);
    if (island.keysOf(world).island.scenery) {
      const noise = createNoise(world.island.seed + 10);
      terrain.addPath(
        (x, z) => CAMP_YARD_RADIUS - Math.hypot((x - home.x) * 0.78, z - home.z + 1.6) + 0.6 * noise(x, z, 6),
      );
      terrain.addPath((x, z) => TRAIL_HALF_WIDTH + 0.2 * noise(x, z, 5) - distanceToTrails(trails, x, z));
      addUndergrowth(mergers, connection.island, world, terrain.coverAt);
    }

    const ofKind = (...kinds: PieceKind[]) => scenery.filter((piece) => kinds.includes(piece.kind));
    const lively = [...ofKind('fire').map(createFire), createGulls(ofKind('wreck', 'posts'))];
    const root = new Group().add(...lively.map(({ mesh }) => mesh));
    stage.scene.add(root);
    let isMerged = false;

    /** Waits for the first frame, so that what later features add shares these draw calls. */
    function merge(): void {
      const pieces = mergers.far.toStrips(createSceneryMaterial(terrain.conditions, 0.09));
      for (const strip of pieces) strip.renderOrder = DRAW_ORDER.scenery;
      terrain.addStrips(pieces);
      terrain.addStrips(
        mergers.near.toStrips(createSceneryMaterial(terrain.conditions, 0)),
        UNDERGROWTH_RANGE,
      );
      isMerged = true;
    }

    return {
      api: { addScenery: (model: Model, stance: SceneryStance) => mergers.far.add(model, stance) },
      update() {
        if (!isMerged) merge();
        for (const each of lively) each.update(terrain.conditions.seconds.value);
      },
      dispose: () => disposeMeshes(root),
    };
  },
});
