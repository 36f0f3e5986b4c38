import { cameraSettings, type CameraConfig, type Tuning } from '@tidewake/camera-core';
import type { Controller, GUI } from 'lil-gui';

/**
 * Adds a control for every number and switch in the config's schema, each editing `draft` in place.
 * Returns the function that redraws them, for when `draft` has changed.
 */
export function addSettingControls(gui: GUI, draft: CameraConfig, onChange: () => void): () => void {
  const folders = new Map<string, GUI>();
  const redraws = cameraSettings(draft).map(({ path, holder, key, description, tuning }) => {
    const group = path === key ? 'follow' : path.slice(0, -key.length - 1);
    const folder = folders.get(group) ?? gui.addFolder(group);
    folders.set(group, folder);

    const controller = tuning
      ? folder.add(holder, key, ...tuning.slider, tuning.step)
      : folder.add(holder, key);
    controller.name(tuning?.unit ? `${key} (${tuning.unit})` : key).onChange(onChange);
    controller.domElement.title = description;
    controller.domElement.dataset.setting = path;
    if (tuning) markSafeRange(controller, tuning);

    return () => {
      const value = Number(holder[key]);
      const [min, max] = tuning?.safe ?? [value, value];
      controller.updateDisplay().domElement.classList.toggle('unsafe', value < min || value > max);
    };
  });
  return () => redraws.forEach((redraw) => redraw());
}

function markSafeRange({ domElement: { style } }: Controller, { slider, safe = slider }: Tuning): void {
  const along = (value: number) => `${(100 * (value - slider[0])) / (slider[1] - slider[0])}%`;
  style.setProperty('--safe-from', along(safe[0]));
  style.setProperty('--safe-to', along(safe[1]));
}
