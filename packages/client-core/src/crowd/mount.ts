import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { Crowd } from './crowd.ts';
import './name-tag.css';

export function mount(game: EngineGame): ClientHooks {
  const crowd = new Crowd(game);
  return {
    update: ({ dtSeconds }) => crowd.update(game.camera.rig, dtSeconds),
    dispose: () => crowd.dispose(),
  };
}
