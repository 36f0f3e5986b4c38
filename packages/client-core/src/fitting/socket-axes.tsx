import type { SocketName } from '@tidewake/schema/internal';
import { useEffect } from 'preact/hooks';
import { BoxGeometry, Group, Mesh, MeshBasicMaterial } from 'three';
import type { Doll } from '../paperdoll/index.ts';
import { disposeMeshes } from '../terrain/terrain.ts';
import { everyFrame } from '../ui/every-frame.ts';

const LENGTH_UNITS = 0.3;
const THICKNESS_UNITS = 0.014;

/** Bars, since WebGL draws a line one pixel wide. They show through the body. */
function createBars() {
  return ['#f03030', '#20c040', '#3070ff'].map((color, axis) => {
    const material = new MeshBasicMaterial({ color, depthTest: false, transparent: true });
    const bar = new Mesh(new BoxGeometry(), material);
    bar.scale.setScalar(THICKNESS_UNITS).setComponent(axis, LENGTH_UNITS);
    bar.position.setComponent(axis, LENGTH_UNITS / 2);
    return bar;
  });
}

/** Draws a socket's axes on the doll, in the colours of their sliders. */
export function SocketAxes({ doll, socket }: { doll: Doll; socket: SocketName }) {
  useEffect(() => {
    const axes = new Group().add(...createBars());
    // The socket is a new node whenever the doll changes body or finishes loading one.
    const stopFollowing = everyFrame(() => {
      const node = doll.figure?.socket(socket);
      if (node !== axes.parent) node?.add(axes);
    });
    return () => {
      stopFollowing();
      disposeMeshes(axes);
    };
  }, [doll, socket]);
  return null;
}
