import { BONES, type Build, type SocketName } from '@tidewake/schema/internal';
import type { Outfit } from '@tidewake/sim/internal';
import { Object3D, Sphere, Vector3 } from 'three';
import type { FigureBody } from '../activity/figure-body.ts';
import { RigidSkin } from '../stage/rigid-skin.ts';
import { heroMaterial } from './mesh/material.ts';
import { mergeParts } from './mesh/merge-parts.ts';
import { SOCKET_JOINTS, rigOf, type Rig } from './mesh/rig.ts';
import { Animator } from './animation/animator.ts';
import type { Grip } from './animation/clips.ts';
import type { AnimationState } from '../activity/activity.ts';

/** Holds any pose with the longest weapon, so that culling never has to skin the mesh. */
const REACH = new Sphere(new Vector3(0, 0.9, 0), 2.2);

/** A body and all its built-in gear as one skinned mesh. */
export class BuiltInBody implements FigureBody {
  readonly root = new RigidSkin(heroMaterial, BONES.length);
  /** Only those that have been asked for. Built-in gear is part of the mesh, so most heroes have none. */
  private readonly sockets = new Map<SocketName, Object3D>();
  private readonly rig: Rig;
  private readonly animator: Animator;
  private grip: Grip = { weapon: false, shield: false, twoHanded: false };

  constructor(
    readonly build: Build,
    idleSeconds: number,
  ) {
    this.rig = rigOf(build);
    this.animator = new Animator(idleSeconds);
    this.root.boundingSphere = REACH.clone();
    this.root.matrixAutoUpdate = false;
  }

  wear({ parts, worn }: Outfit): void {
    this.root.geometry.dispose();
    this.root.geometry = mergeParts(parts, { build: this.build, worn: true });
    const weapon = worn.find(({ item }) => item.slots.includes('weapon'))?.item;
    this.grip = {
      weapon: weapon !== undefined,
      shield: worn.some(({ item }) => item !== weapon && item.slots.includes('shield')),
      twoHanded: weapon?.fit === 'all' && weapon.slots.includes('shield'),
    };
  }

  socket(name: SocketName): Object3D {
    if (!this.sockets.has(name)) {
      const socket = Object.assign(new Object3D(), { name: `${name}Socket`, matrixAutoUpdate: false });
      this.sockets.set(name, socket);
      this.root.add(socket);
      this.moveSocket(socket, name);
    }
    return this.sockets.get(name)!;
  }

  animate(animationState: AnimationState, dtSeconds: number): void {
    if (dtSeconds > 0) this.animator.step(animationState, dtSeconds);
    this.animator.pose(animationState, this.grip).applyTo(this.root, this.rig);
    this.sockets.forEach(this.moveSocket);
  }

  setLook(opacity: number, flash: number, tint: number): void {
    this.root.setLook(opacity, flash, tint);
  }

  dispose(): void {
    this.root.dispose();
  }

  private readonly moveSocket = (socket: Object3D, name: SocketName): void => {
    this.root.getBone(BONES.indexOf(SOCKET_JOINTS[name][0]), socket.matrix).multiply(this.rig.sockets[name]);
    socket.matrixWorldNeedsUpdate = true;
  };
}
