import { PALETTE } from '@tidewake/client-core/stage';
import { LowPolyModel } from '@tidewake/client-core/terrain';
import { createRandom } from '@tidewake/sim';
import type { PieceKind, SceneryPiece } from '../shared/pieces.ts';
import { boat, wreck } from './models/boats.ts';
import { banner, bench, fire, rack, stores, tent } from './models/camp.ts';
import { palm, tree } from './models/plants.ts';
import { posts } from './models/shore.ts';
import { crag, menhir, reef, rock } from './models/stones.ts';
import type { SceneryMerger } from './scenery-merger.ts';

export type Modeller = (model: LowPolyModel, variant: number) => LowPolyModel;

const VARIANTS = 4;

export const MODELLERS: Record<PieceKind, Modeller> = {
  banner,
  bench,
  boat,
  crag,
  fire,
  menhir,
  palm,
  posts,
  rack,
  reef,
  rock,
  stores,
  tent: (model, variant) => tent(model, variant % 2 ? PALETTE.teal : PALETTE.coral),
  tree,
  wreck,
};

/** Returns a function that hands out a few variants of a model in turn, and makes each only once. */
export function createVariants(): (modeller: Modeller) => LowPolyModel {
  const made = new Map<Modeller, LowPolyModel[]>();
  return (modeller) => {
    const models = made.get(modeller) ?? [];
    made.set(modeller, models);
    const model =
      models.length < VARIANTS
        ? modeller(new LowPolyModel(createRandom(models.length)), models.length)
        : models.shift()!;
    models.push(model);
    return model;
  };
}

export function addPieces(merger: SceneryMerger, pieces: readonly SceneryPiece[]): void {
  const variantOf = createVariants();
  for (const piece of pieces) merger.add(variantOf(MODELLERS[piece.kind]), piece);
}
