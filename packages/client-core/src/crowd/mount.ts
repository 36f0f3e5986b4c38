import type { ClientHooks } from '../game/define-client.ts';
import type { Game } from '../game/game.ts';
import { Crowd } from './crowd.ts';
import './name-tag.css';

export function mount(game: Game): ClientHooks {
  const crowd = new Crowd(game);
  return {
    update: ({ dtSeconds }) => crowd.update(game.camera.rig, dtSeconds),
    dispose: () => crowd.dispose(),
  };
}
