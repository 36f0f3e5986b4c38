import { effect, signal } from '@preact/signals';
import { parseCameraConfig, type CameraConfig } from '@tidewake/camera-core';
import { Draft, mergeEdits, onDevEvent } from '../dev/index.ts';
import type { ClientHooks } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { Corner, toast } from '../ui/index.ts';
import type { TuningPanel } from './panel.ts';
import { Readings } from './readings.ts';
import './tuning.css';

function mergeTuning(before: CameraConfig, tuned: CameraConfig, inFile: CameraConfig): CameraConfig {
  const merged = mergeEdits(before, tuned, inFile);
  return merged.modes.includes(merged.mode) ? merged : { ...merged, mode: inFile.mode };
}

/** Applies camera.json as it is saved, shows what is wrong with a bad save, and opens the panel on its key. */
export function startTuning(game: EngineGame, { open }: { open: boolean }): ClientHooks {
  const { camera, controls, connection } = game;
  const problem = signal<string | null>(null);
  const readings = new Readings();
  const draft = new Draft('camera', parseCameraConfig(connection.data.camera).config, mergeTuning);
  if (!draft.isSaved) toast('The camera still has your unsaved tuning.');
  const panel = signal<TuningPanel>();
  let wanted = false;

  async function want(shown: boolean): Promise<void> {
    wanted = shown;
    if (wanted) {
      const { openTuningPanel } = await import('./panel.ts');
      if (wanted) panel.value ??= openTuningPanel(game, readings, { draft, problem });
    } else {
      panel.value?.close();
      panel.value = undefined;
    }
  }

  const dock = (element: HTMLElement | null) => {
    if (panel.value) element?.append(panel.value.element);
  };

  const stops = [
    effect(() => void (camera.config.value = draft.value)),
    onDevEvent('camera', (event) => draft.follow(parseCameraConfig(event.camera).config)),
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
      panel.peek()?.update();
    },
    Hud: () => (
      <>
        {panel.value && (
          <Corner at="top-right" order={100}>
            <div class="tuning-dock interactive" ref={dock} />
          </Corner>
        )}
        {problem.value && (
          <Corner at="notice" order={-10}>
            <div class="plaque data-problem" role="alert">
              <pre>{problem.value}</pre>
              <p class="quiet">The last good values are still in use.</p>
            </div>
          </Corner>
        )}
      </>
    ),
    dispose() {
      for (const stop of stops) stop();
      void want(false);
    },
  };
}
