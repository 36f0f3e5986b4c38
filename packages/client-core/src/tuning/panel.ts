import { effect, untracked, type ReadonlySignal } from '@preact/signals';
import { parseCameraConfig, type CameraConfig, type CameraMode } from '@tidewake/camera-core';
import { GUI } from 'lil-gui';
import { saveData, type Draft } from '../dev/index.ts';
import type { EngineGame } from '../game/game.ts';
import { errorText } from '../ui/index.ts';
import { createLagPlot, drawLagPlot } from './lag-plot.ts';
import { showPoint, type Readings } from './readings.ts';
import { addSettingControls } from './setting-controls.ts';

const MOST_ADDED_LATENCY_MS = 1000;

export type TuningPanel = ReturnType<typeof openTuningPanel>;

export interface CameraDraft {
  /** The tuning, on top of what camera.json last had without a mistake. */
  draft: Draft<CameraConfig>;
  /** Why the data files on disk are not the ones in use. */
  problem: ReadonlySignal<string | null>;
}

export function openTuningPanel(game: EngineGame, readings: Readings, file: CameraDraft) {
  const gui = new GUI({ title: 'Tuning', autoPlace: false });
  gui.domElement.classList.add('tuning');
  gui.onFinishChange(() => {
    file.draft.finishStep();
    // A control that kept the focus would swallow the keys that move the hero.
    gui.domElement.querySelector<HTMLElement>(':focus')?.blur();
  });

  const plot = gui.$children.appendChild(createLagPlot());
  const stopEditing = addConfig(gui, game, file);
  const tab = gui.addFolder('this tab');
  tab.add(game.connection, 'addedLatencyMs', 0, MOST_ADDED_LATENCY_MS, 10).name('added round trip (ms)');
  const showReadings = addReadings(tab, game, readings);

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

function addReadings(gui: GUI, { connection }: EngineGame, readings: Readings): () => void {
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

function addConfig(gui: GUI, { camera }: EngineGame, { draft, problem }: CameraDraft): () => void {
  const shown = structuredClone(camera.config.peek());
  const inUse = { mode: camera.mode.peek() };
  const apply = () => draft.set(structuredClone(shown));
  const redrawSettings = addSettingControls(gui, shown, apply);
  const modes = gui.addFolder('modes');
  const mode = modes.add(inUse, 'mode', shown.modes).onChange((chosen: CameraMode) => camera.choose(chosen));
  const firstMode = modes.add(shown, 'mode', shown.modes).name('mode for new players').onChange(apply);

  const file = gui.addFolder('camera.json');
  const status = Object.assign(document.createElement('p'), { className: 'tuning-status', role: 'status' });
  async function save(): Promise<void> {
    const { value } = draft;
    await saveData('camera', value);
    draft.markSaved(value);
  }
  const actions = {
    'save to camera.json': () => save().catch((error: unknown) => (status.textContent = errorText(error))),
    undo: () => draft.undo(),
    redo: () => draft.redo(),
    'reset to camera.json': () => draft.change(draft.inFile),
    'reset to defaults': () => draft.change(parseCameraConfig({ modes: shown.modes }).config),
  };
  for (const name of Object.keys(actions) as (keyof typeof actions)[]) file.add(actions, name);
  file.$children.append(status);

  return effect(() => {
    const { chase, ...rest } = camera.config.value;
    // The controls hold on to these two objects.
    Object.assign(shown, rest);
    Object.assign(shown.chase, chase);
    inUse.mode = camera.mode.value;
    untracked(() => {
      mode.options(shown.modes);
      firstMode.options(shown.modes);
      redrawSettings();
    });
    if (problem.value) status.textContent = 'A data file has a mistake. Mend it before saving.';
    else status.textContent = draft.isSaved ? 'Saved.' : 'Changed, and not saved yet.';
  });
}
