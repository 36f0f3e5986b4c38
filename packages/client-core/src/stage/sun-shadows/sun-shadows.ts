import type { CameraView } from '@tidewake/camera-core';
import { DirectionalLight, Group, Vector3, type Frustum, type WebGLRenderer } from 'three';
import type { ShadowQuality } from '../../settings/stored-settings.ts';
import { TOWARD_SUN } from '../lights.ts';
import { STILL_LAYER, stillCasters } from './casters.ts';
import { aimShadowCamera } from './shadow-camera.ts';
import { patchLitMaterials } from './sunlight.ts';

const MAP_TEXELS = { off: 0, low: 1024, high: 2048 };
/** From behind the hero, the near map is centred a little ahead of them. */
const BEHIND = { radius: 22, ahead: 8 };
/** From above, the near map is this much wider than the screen, so that its fading edge is out of sight. */
const ABOVE_MARGIN = 1.3;
/** The pattern of a dithered caster repeats every four texels. */
const NEAR_STEP_TEXELS = 4;
const FAR = { radius: 128, steps: 16 };
/** A figure of this height is drawn while its shadow, up to this long, can be in view. */
const FIGURE = { height: 2, longestShadow: 12 };

/**
 * The sun's two shadow maps. The near one holds every caster round the hero, and is drawn each frame. The far one holds
 * those that never move, and is drawn again only when they change or the hero has gone some way.
 */
export class SunShadows extends Group {
  /** It gives no light. three keeps one shadow map for each light. */
  private readonly far = new DirectionalLight(0, 0);
  private readonly nearArea = { centre: new Vector3(), radius: 0, stepTexels: NEAR_STEP_TEXELS };
  private readonly farArea = { centre: this.nearArea.centre, radius: FAR.radius, stepTexels: 0 };
  private texels = 0;
  private drawnVersion = -1;

  /** Add it to the scene after the sun. */
  constructor(
    renderer: WebGLRenderer,
    private readonly sun: DirectionalLight,
    private readonly quality: () => ShadowQuality,
  ) {
    super();
    patchLitMaterials();
    renderer.shadowMap.enabled = true;
    renderer.domElement.addEventListener('webglcontextrestored', () => this.outdate());
    sun.shadow.camera.layers.enable(STILL_LAYER);
    this.far.shadow.camera.layers.set(STILL_LAYER);
    this.far.shadow.autoUpdate = false;
    this.far.castShadow = true;
    this.visible = false;
    this.add(this.far, this.far.target);
  }

  get castsShadows(): boolean {
    return this.sun.intensity > 0 && this.quality() !== 'off';
  }

  /** Has the far map drawn again. */
  outdate(): void {
    this.far.shadow.needsUpdate = true;
  }

  private resizeMaps(): void {
    const texels = this.castsShadows ? MAP_TEXELS[this.quality()] : 0;
    if (texels === this.texels) return;
    this.texels = texels;
    this.visible = this.sun.castShadow = texels > 0;
    this.farArea.stepTexels = texels / FAR.steps;
    for (const { shadow } of [this.sun, this.far]) {
      shadow.dispose();
      shadow.map = null;
      shadow.mapSize.setScalar(texels);
    }
    this.outdate();
  }

  follow(view: CameraView): void {
    this.resizeMaps();
    if (!this.castsShadows) return;
    const { nearArea } = this;
    if (view.kind === 'orthographic') {
      const { art, artPixelsPerUnit, focus } = view;
      nearArea.centre.copy(focus);
      nearArea.radius = Math.ceil((ABOVE_MARGIN * Math.hypot(art.width, art.height)) / artPixelsPerUnit / 2);
    } else {
      nearArea.centre.copy(view.forward).setY(0).multiplyScalar(BEHIND.ahead).add(view.pivot);
      nearArea.radius = BEHIND.radius;
    }
    aimShadowCamera(this.sun, TOWARD_SUN, nearArea);
    const hasMoved = aimShadowCamera(this.far, TOWARD_SUN, this.farArea);
    if (hasMoved || this.drawnVersion !== stillCasters.version) this.outdate();
    this.drawnVersion = stillCasters.version;
  }

  /** Widens a view's frustum toward the sun, to take in the figures whose shadows fall into it. */
  widen(frustum: Frustum): Frustum {
    if (!this.castsShadows) return frustum;
    const length = Math.min(FIGURE.height / TOWARD_SUN.y, FIGURE.longestShadow);
    for (const plane of frustum.planes) plane.constant += length * Math.max(0, -plane.normal.dot(TOWARD_SUN));
    return frustum;
  }
}
