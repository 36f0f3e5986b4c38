import type { Vec3 } from '@tidewake/schema';
import { Euler, Matrix4, Vector3, type Object3D, type Vector4Like } from 'three';
import { box } from '../shapes/solids.ts';
import { Batch } from './batch.ts';
import { fadeNearEye } from './fade-near-eye.ts';
import type { Effect } from './riding.ts';
import { bakeSolid, glowOf, solidMaterial } from './solid.ts';

const CAPACITY = 400;

/** One kind of `burst`. The speeds and `seconds` vary by up to 40% from block to block. */
export interface Burst {
  /** CSS colours, which the blocks take in turn. */
  colours: readonly string[];
  /** How many blocks. At most 400 fly at once, of all bursts together. */
  count: number;
  /** A block's side, in u. */
  size: number;
  /** Outward, in u/s. */
  speed: number;
  /** Upward, in u/s. */
  rise: number;
  /** Downward, in u/s². */
  gravity: number;
  /** How long a block lasts. */
  seconds: number;
}

interface Particle extends Effect {
  kind: Burst;
  position: Vector3;
  velocity: Vector3;
  look: Vector4Like;
  secondsLeft: number;
}

const material = solidMaterial.clone();
material.onBeforeCompile = (shader, renderer) => solidMaterial.onBeforeCompile(shader, renderer);
fadeNearEye(material);

const particles = new Set<Particle>();
const vary = (value: number) => value * (0.6 + 0.8 * Math.random());

/** Throws a few small blocks from a point. */
export function burst(kind: Burst, { x, y, z }: Vec3): void {
  for (let index = 0; index < kind.count && particles.size < CAPACITY; index++) {
    const angle = ((index + Math.random()) / kind.count) * 2 * Math.PI;
    const speed = vary(kind.speed);
    particles.add({
      kind,
      position: new Vector3(x, y, z),
      velocity: new Vector3(Math.cos(angle) * speed, vary(kind.rise), Math.sin(angle) * speed),
      look: glowOf(kind.colours[index % kind.colours.length]!),
      secondsLeft: vary(kind.seconds),
    });
  }
}

export function showParticles(parent: Object3D, carry: (effect: Effect) => void) {
  const batch = new Batch(parent, bakeSolid([box('#ffffff', 1, 1, 1).plain()]), material, CAPACITY);
  const [matrix, tumble, scale] = [new Matrix4(), new Euler(), new Vector3()];

  return {
    update(dtSeconds: number): void {
      for (const particle of particles) {
        const { kind, position, velocity, look, secondsLeft } = particle;
        if (secondsLeft <= 0) {
          particles.delete(particle);
          continue;
        }
        particle.secondsLeft -= dtSeconds;
        carry(particle);
        velocity.y -= kind.gravity * dtSeconds;
        position.addScaledVector(velocity, dtSeconds);
        tumble.set(velocity.x + secondsLeft * 7, velocity.z, secondsLeft * 5);
        scale.setScalar(kind.size * Math.min(1, (2 * secondsLeft) / kind.seconds));
        batch.add(matrix.makeRotationFromEuler(tumble).scale(scale).setPosition(position), look);
      }
      batch.flush();
    },
    dispose(): void {
      particles.clear();
      batch.dispose();
    },
  };
}
