import type { Vec3 } from '@tidewake/schema';
import {
  CircleGeometry,
  DynamicDrawUsage,
  InstancedMesh,
  MathUtils,
  Matrix4,
  MeshBasicMaterial,
} from 'three';
import { DRAW_ORDER } from './draw-order.ts';
import { PALETTE } from './palette.ts';

/** A full room's heroes and creatures come to under half of this. */
const CAPACITY = 1024;
const LIFT = 0.06;
/** Beside a real shadow, a blob grows to its size as its owner rises this far. */
const TAKE_OFF_UNITS = 0.3;

/** The round blob shadows under things that move, in one draw call. */
export class Shadows {
  readonly mesh = new InstancedMesh(
    new CircleGeometry(1, 14).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ color: PALETTE.ink, transparent: true, opacity: 0.45, depthWrite: false }),
    CAPACITY,
  );
  /** Set by whoever draws the ground, so that shadows lie along its slopes. */
  floorAround: (at: Vec3) => (x: number, z: number) => number = () => () => 0;
  readonly #matrix = new Matrix4();
  #added = 0;

  constructor(private readonly sun: { readonly castsShadows: boolean }) {
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = DRAW_ORDER.shadows;
  }

  /** Casts a shadow in the next frame only. */
  add(x: number, groundY: number, z: number, radius: number): void {
    if (this.#added === CAPACITY) return;
    const heightAt = this.floorAround({ x, y: groundY, z });
    const riseX = (heightAt(x + radius, z) - heightAt(x - radius, z)) / 2;
    const riseZ = (heightAt(x, z + radius) - heightAt(x, z - radius)) / 2;
    this.#matrix.set(radius, 0, 0, x, riseX, 1, riseZ, groundY + LIFT, 0, 0, radius, z, 0, 0, 0, 1);
    this.mesh.setMatrixAt(this.#added++, this.#matrix);
  }

  /** As `add`, for something that has `castShadow`. With real shadows it has a blob only in the air, to land by. */
  addUnderCaster(x: number, groundY: number, z: number, radius: number, height = 0): void {
    const share = this.sun.castsShadows
      ? MathUtils.smoothstep(height, TAKE_OFF_UNITS / 3, TAKE_OFF_UNITS)
      : 1;
    if (share > 0) this.add(x, groundY, z, share * radius);
  }

  /** Hands this frame's shadows to the renderer, and starts the next frame's list. */
  flush(): void {
    this.mesh.count = this.#added;
    this.mesh.visible = this.#added > 0;
    this.mesh.instanceMatrix.needsUpdate = true;
    this.#added = 0;
  }
}
