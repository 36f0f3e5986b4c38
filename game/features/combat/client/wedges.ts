import { Batch } from '@tidewake/client-core/effects';
import type { Vec2 } from '@tidewake/schema';
import { CircleGeometry, DoubleSide, Matrix4, ShaderMaterial, type Object3D } from 'three';
import type { Arc } from '../shared.ts';

const CAPACITY = 256;

const vertexShader = /* glsl */ `
  attribute vec4 look;
  varying vec2 vPoint;
  varying float vProgress;
  void main() {
    vPoint = position.xz;
    vProgress = look.x;
    gl_Position = projectionMatrix * viewMatrix * instanceMatrix * vec4(position, 1.0);
  }`;

/** Draws the very wedge that the rules test, for swings and for warnings. */
export class Wedges {
  private readonly batch: Batch;
  private readonly material: ShaderMaterial;
  private readonly matrix = new Matrix4();
  private readonly look = { x: 0, y: 0, z: 0, w: 0 };

  /**
   * `paint` is the GLSL body of `vec4 paint(float across, float outward, float progress)`. `across` runs from 0 at
   * the attacker's right to 1 at their left, and `outward` from 0 to 1 at full reach.
   */
  constructor(
    parent: Object3D,
    private readonly arc: Arc,
    paint: string,
  ) {
    const angle = (arc.degrees * Math.PI) / 180;
    const fragmentShader = /* glsl */ `
      varying vec2 vPoint;
      varying float vProgress;
      vec4 paint(float across, float outward, float progress) { ${paint} }
      void main() {
        gl_FragColor = paint(0.5 + atan(-vPoint.y, vPoint.x) / ${angle.toFixed(5)}, length(vPoint), vProgress);
        #include <colorspace_fragment>
      }`;
    this.material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    const fan = new CircleGeometry(1, 16, -angle / 2, angle).rotateX(-Math.PI / 2);
    this.batch = new Batch(parent, fan, this.material, CAPACITY);
  }

  /** Lays one along a surface, whose height `heightAt` gives. */
  add({ x, z }: Vec2, yaw: number, progress: number, heightAt: (x: number, z: number) => number): void {
    const aheadX = Math.cos(yaw) * this.arc.reach;
    const aheadZ = -Math.sin(yaw) * this.arc.reach;
    const y = heightAt(x, z);
    const riseAhead = heightAt(x + aheadX, z + aheadZ) - y;
    const riseAcross = (heightAt(x - aheadZ, z + aheadX) - heightAt(x + aheadZ, z - aheadX)) / 2;
    this.matrix.set(aheadX, 0, -aheadZ, x, riseAhead, 1, riseAcross, y, aheadZ, 0, aheadX, z, 0, 0, 0, 1);
    this.look.x = progress;
    this.batch.add(this.matrix, this.look);
  }

  flush(): void {
    this.batch.flush();
  }

  dispose(): void {
    this.batch.dispose();
    this.material.dispose();
  }
}
