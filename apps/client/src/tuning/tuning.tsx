import { signal } from '@preact/signals';
import { parseCameraConfig } from '@tidewake/camera-core';
import { onDevEvent } from '../dev/index.ts';
import type { Feature, Game } from '../game/game.ts';
import { Corner } from '../ui/index.ts';
import type { TuningPanel } from './panel.ts';
import { Readings } from './readings.ts';
import './tuning.css';

/** Applies camera.json as it is saved, shows what is wrong with a bad save, and opens the panel on its key. */
export function startTuning(game: Game, { open }: { open: boolean }): Feature {
  const { camera, controls, connection } = game;
  const problem = signal<string | null>(null);
  const readings = new Readings();
  let saved = camera.config.peek();
  let panel: TuningPanel | undefined;
  let wanted = false;

  async function want(shown: boolean): Promise<void> {
    wanted = shown;
    if (wanted) {
      const { openTuningPanel } = await import('./panel.ts');
      if (wanted) panel ??= openTuningPanel(game, readings, () => saved);
    } else {
      panel?.close();
      panel = undefined;
    }
  }

  const stops = [
    onDevEvent('camera', (event) => (camera.config.value = saved = parseCameraConfig(event.camera).config)),
    onDevEvent('problem', ({ message }) => (problem.value = message)),
    controls.onPress('tuning', () => {
      document.exitPointerLock?.();
      void want(!wanted);
    }),
    connection.onSnap((snap) => snap.heroId === connection.hero.id && readings.recordSnap(snap)),
  ];
  void want(open);

  return {
    update(frame) {
      readings.recordFrame(frame.nowSeconds, camera.rig.lag);
      panel?.update();
    },
    Hud: () =>
      problem.value && (
        <Corner at="notice" order={-10}>
          <div class="plaque data-problem" role="alert">
            <pre>{problem.value}</pre>
            <p class="quiet">The last good values are still in use.</p>
          </div>
        </Corner>
      ),
    dispose() {
      for (const stop of stops) stop();
      void want(false);
    },
  };
}
