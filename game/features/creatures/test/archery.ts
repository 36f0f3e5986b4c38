import { defineFeature } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import type { ServerPart } from '@tidewake/server-core/internal';
import { LevelFile } from '@tidewake/tools/internal/levels';
import { launchGame } from '@tidewake/tools/testing';
import creaturesServer from '../server.ts';
import { creatures } from '../shared.ts';

export type CreaturesApi = typeof creaturesServer extends ServerPart<infer _Types, infer Api> ? Api : never;

const BOW = {
  id: 'bow',
  name: 'Bow',
  slots: ['weapon'],
  damage: 12,
  parts: ['bow'],
  colours: { main: '#ffffff' },
};

/** A map of the range's floors. */
export const RANGE = { level: { file: 'level.glb' }, home: { x: 0, z: 0 } };

interface Range {
  floors: Parameters<LevelFile['boxes']>[1];
  /** Adds more to the level, such as a gate. */
  build?: (level: LevelFile) => void;
  /** Keys of the game's one item. */
  bow: object;
  /** What `world.json` has besides the first map. */
  world: object;
  /** Is given what the creatures offer other features, as each room opens. */
  onRoom: (api: CreaturesApi) => void;
}

/** Launches a game of creatures on bare floors, whose only item is a bow that does 12 damage. */
export async function launchRange({ floors, build, bow, world, onRoom }: Range): Promise<{ url: string }> {
  const range = defineFeature({ name: 'range', requires: [creatures] });
  const rangeServer = defineServer(range, {
    setup(_realm, { use }) {
      onRoom(use(creaturesServer));
      return {};
    },
  });
  const level = new LevelFile();
  level.boxes('floors', floors);
  build?.(level);
  return launchGame({
    features: [range],
    parts: [rangeServer],
    world: { island: RANGE, ...world },
    files: {
      'level.glb': await level.toGlb(),
      'items.json': JSON.stringify({ items: [{ ...BOW, ...bow }] }),
    },
  });
}
