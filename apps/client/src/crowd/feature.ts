import type { Feature, Game } from '../game/game.ts';
import { Crowd } from './crowd.ts';
import './name-tag.css';

export function mount({ connection, stage, camera }: Game): Feature {
  const crowd = new Crowd(connection, stage);
  return {
    update: ({ dtSeconds }) => crowd.update(camera.rig, dtSeconds),
    dispose: () => crowd.dispose(),
  };
}
