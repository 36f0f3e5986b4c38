import type { SocketName } from '@tidewake/schema';
import { useEffect } from 'preact/hooks';
import { AxesHelper } from 'three';
import type { Doll } from '../paperdoll/index.ts';

const LENGTH_UNITS = 0.35;

/** Draws a socket's axes on the doll, in the colours of their sliders. */
export function SocketAxes({ doll, socket }: { doll: Doll; socket: SocketName }) {
  useEffect(() => {
    const axes = new AxesHelper(LENGTH_UNITS);
    axes.material = Object.assign(axes.material, { depthTest: false, transparent: true });
    // The socket is a new node whenever the doll changes body or finishes loading one.
    let request = requestAnimationFrame(function follow() {
      request = requestAnimationFrame(follow);
      const node = doll.figure?.socket(socket);
      if (node !== axes.parent) node?.add(axes);
    });
    return () => {
      cancelAnimationFrame(request);
      axes.removeFromParent().dispose();
    };
  }, [doll, socket]);
  return null;
}
