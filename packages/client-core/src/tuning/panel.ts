import { effect, untracked, type ReadonlySignal } from '@preact/signals';
import { parseCameraConfig, type CameraConfig, type CameraMode } from '@tidewake/camera-core';
import { GUI } from 'lil-gui';
import { saveCamera } from '../dev/index.ts';
import type { Game } from '../game/game.ts';
import { errorText } from '../ui/index.ts';
import { createLagPlot, drawLagPlot } from './lag-plot.ts';
import { showPoint, type Readings } from './readings.ts';
import { addSettingControls } from './setting-controls.ts';

const MOST_ADDED_LATENCY_MS = 1000;

export interface TuningPanel {
  element: HTMLElement;
  update(): void;
  close(): void;
}

export interface CameraFile {
  /** As camera.json last had it without a mistake. */
  config: ReadonlySignal<CameraConfig>;
  /** Why the data files on disk are not the ones in use. */
  problem: ReadonlySignal<string | null>;
}

export function openTuningPanel(game: Game, readings: Readings, saved: CameraFile): TuningPanel {
  const gui = new GUI({ title: 'Tuning', autoPlace: false });
  gui.domElement.classList.add('tuning');
  // A control that kept the focus would swallow the keys that move the hero.
  gui.onFinishChange(() => gui.domElement.querySelector<HTMLElement>(':focus')?.blur());

  const plot = gui.$children.appendChild(createLagPlot());
  const showReadings = addReadings(gui, game, readings);
  gui.add(game.connection, 'addedLatencyMs', 0, MOST_ADDED_LATENCY_MS, 10).name('added round trip (ms)');
  const stopEditing = addConfig(gui, game, saved);

  return {
    element: gui.domElement,
    update() {
      drawLagPlot(plot, readings.samples);
      showReadings();
    },
    close() {
      stopEditing();
      gui.destroy();
    },
  };
}

function addReadings(gui: GUI, { connection }: Game, readings: Readings): () => void {
  const read = () => ({
    position: showPoint(connection.hero.position),
    'frame time': readings.frameTime,
    ping: `${Math.round(connection.pingMs)} ms`,
    'last snap': readings.lastSnap,
  });
  const shown = read();
  const controllers = (Object.keys(shown) as (keyof typeof shown)[]).map((key) =>
    gui.add(shown, key).disable(),
  );
  return () => {
    Object.assign(shown, read());
    for (const controller of controllers) controller.updateDisplay();
  };
}

function addConfig(gui: GUI, { camera }: Game, saved: CameraFile): () => void {
  const draft = structuredClone(camera.config.peek());
  const inUse = { mode: camera.mode.peek() };
  const apply = () => (camera.config.value = structuredClone(draft));
  const mode = gui.add(inUse, 'mode', draft.modes).onChange((chosen: CameraMode) => camera.choose(chosen));
  const firstMode = gui.add(draft, 'mode', draft.modes).name('mode for new players').onChange(apply);
  const redrawSettings = addSettingControls(gui, draft, apply);

  const file = gui.addFolder('camera.json');
  const status = Object.assign(document.createElement('p'), { className: 'tuning-status', role: 'status' });
  const actions = {
    'save to camera.json': () =>
      saveCamera(camera.config.peek()).then(
        () => (status.textContent = 'Saved.'),
        (error: unknown) => (status.textContent = errorText(error)),
      ),
    'reset to camera.json': () => (camera.config.value = saved.config.value),
    'reset to defaults': () => (camera.config.value = parseCameraConfig({ modes: draft.modes }).config),
  };
  for (const name of Object.keys(actions) as (keyof typeof actions)[]) file.add(actions, name);
  file.$children.append(status);

  return effect(() => {
    const { chase, ...rest } = camera.config.value;
    // The controls hold on to these two objects.
    Object.assign(draft, rest);
    Object.assign(draft.chase, chase);
    inUse.mode = camera.mode.value;
    untracked(() => {
      mode.options(draft.modes);
      firstMode.options(draft.modes);
      redrawSettings();
    });
    status.textContent = describeSaving(camera.config.value, saved);
  });
}

function describeSaving(inUse: CameraConfig, { config, problem }: CameraFile): string {
  if (problem.value) return 'A data file has a mistake. Mend it before saving.';
  return JSON.stringify(inUse) === JSON.stringify(config.value) ? 'Saved.' : 'Changed, and not saved yet.';
}
