import type { CameraView } from '@tidewake/camera-core';
import type { Ground } from '@tidewake/schema';
import type { LightRules } from '@tidewake/schema/internal';
import { Color } from 'three';
import { onModelChanged } from '../../models/index.ts';
import type { EngineStage } from '../../stage/index.ts';
import type { Backdrop } from './backdrop.ts';
import { createDaytime } from './daytime.ts';

/** All that lies behind a map: its sky, the colour of its haze, and what its metals mirror. */
export class Sky {
  private shown: Backdrop | undefined;
  /** Counts the panorama's loads, so that one which ends after a newer one began, or after the map was left, is dropped. */
  private loads = 0;
  private readonly stopWatching: (() => void) | undefined;

  /** A panorama takes the place of the usual sky once it has loaded. The game does not wait for it. */
  constructor(
    private readonly map: Pick<Ground, 'water'>,
    private readonly light: LightRules,
    private readonly stage: Pick<EngineStage, 'scene'>,
  ) {
    const { sky, panorama } = light;
    this.show(sky ? { haze: new Color(sky), ground: new Color(sky) } : createDaytime(light, map.water));
    if (!panorama) return;
    const load = () => void this.load(panorama);
    this.stopWatching = onModelChanged(panorama.file, load);
    load();
  }

  update(view: CameraView, seconds: number): void {
    this.shown?.update?.(seconds);
    if (this.shown?.root) this.shown.root.visible = view.kind === 'perspective';
  }

  dispose(): void {
    this.loads++;
    this.stopWatching?.();
    this.clear();
  }

  private async load(rules: NonNullable<LightRules['panorama']>): Promise<void> {
    const load = ++this.loads;
    try {
      const { loadPanorama } = await import('./panorama.ts');
      const panorama = await loadPanorama(rules, this.map.water !== undefined);
      if (load === this.loads) this.show(panorama);
      else panorama.dispose?.();
    } catch (error) {
      console.error(`Could not show ${rules.file}.`, error);
    }
  }

  private show(backdrop: Backdrop): void {
    this.clear();
    const { scene } = this.stage;
    this.shown = backdrop;
    if (backdrop.root) scene.add(Object.assign(backdrop.root, { name: 'sky' }));
    scene.background = backdrop.ground;
    scene.fog?.color.set(this.light.haze.colour ?? backdrop.haze);
    scene.environment = backdrop.environment ?? null;
  }

  private clear(): void {
    this.stage.scene.environment = null;
    this.shown?.root?.removeFromParent();
    this.shown?.dispose?.();
    this.shown = undefined;
  }
}
