import { BONES, type Build, type SocketName } from '@tidewake/schema';
import type { Outfit } from '@tidewake/sim';
import { Bone, Group, Matrix4, Skeleton, SkinnedMesh, Sphere, Vector3, type Object3D } from 'three';
import type { FigureBody } from '../acting/figure-body.ts';
import { heroMaterial, writeLook } from './mesh/material.ts';
import { mergeParts } from './mesh/merge-parts.ts';
import { createRig, type Rig } from './mesh/rig.ts';
import { Animator } from './animation/animator.ts';
import type { Grip } from './animation/clips.ts';
import type { Acting } from '../acting/activity.ts';

/** Holds any pose with the longest weapon, so that culling never has to skin the mesh. */
const REACH = new Sphere(new Vector3(0, 0.9, 0), 2.2);

/** A body and all its built-in gear as one skinned mesh, on a skeleton of its own. */
export class BuiltInBody implements FigureBody {
  readonly root = new Group();
  private readonly mesh = new SkinnedMesh(undefined, heroMaterial);
  private readonly lookBone = new Bone();
  private readonly rig: Rig;
  private readonly animator: Animator;
  private grip: Grip = { weapon: false, shield: false, twoHanded: false };

  constructor(
    readonly build: Build,
    idleSeconds: number,
  ) {
    this.rig = createRig(build);
    this.animator = new Animator(idleSeconds);
    const bones = BONES.map((name) => this.rig.bones[name]);
    this.mesh.bind(new Skeleton([...bones, this.lookBone]), new Matrix4());
    this.mesh.boundingSphere = REACH.clone();
    this.root.add(this.mesh, this.rig.bones.root);
  }

  wear({ parts, worn }: Outfit): void {
    this.mesh.geometry.dispose();
    this.mesh.geometry = mergeParts(parts, { build: this.build, worn: true });
    const weapon = worn.find(({ item }) => item.slots.includes('weapon'))?.item;
    this.grip = {
      weapon: weapon !== undefined,
      shield: worn.some(({ item }) => item !== weapon && item.slots.includes('shield')),
      twoHanded: weapon?.fit === 'all' && weapon.slots.includes('shield'),
    };
  }

  socket(name: SocketName): Object3D {
    return this.rig.sockets[name];
  }

  animate(acting: Acting, dtSeconds: number): void {
    if (dtSeconds > 0) this.animator.step(acting, dtSeconds);
    this.animator.pose(this.rig, acting, this.grip);
  }

  setLook(opacity: number, flash: number): void {
    writeLook(this.lookBone, opacity, flash);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.skeleton.dispose();
    this.root.removeFromParent();
  }
}
