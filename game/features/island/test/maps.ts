import type { Vec2 } from '@tidewake/schema';
import type { GameMap } from '@tidewake/sim';
import { worldWith } from '@tidewake/tools/testing';
import { USUAL_SEA } from '../shared.ts';

const { movement } = worldWith([]);

/** Everywhere a hero gets to from home in half-unit steps without being out of their depth at low water. */
export function walkFromHome(island: GameMap): (point: Vec2) => boolean {
  const side = island.size * 2 + 1;
  const keyOf = ({ x, z }: Vec2) => Math.round(z * 2 + island.size) * side + Math.round(x * 2 + island.size);
  const seen = new Uint8Array(side * side);
  const queue: Vec2[] = [{ x: Math.round(island.home.x), z: Math.round(island.home.z) }];
  const visit = (x: number, z: number) => {
    if (seen[keyOf({ x, z })] || !island.isClear(x, z, movement.radius)) return;
    if (USUAL_SEA.lowLevel - island.heightAt(x, z) > USUAL_SEA.wadeDepth) return;
    seen[keyOf({ x, z })] = 1;
    queue.push({ x, z });
  };
  for (const { x, z } of queue) {
    visit(x + 0.5, z);
    visit(x - 0.5, z);
    visit(x, z + 0.5);
    visit(x, z - 0.5);
  }
  return (point) => seen[keyOf(point)] === 1;
}

export const MAPS = [
  { seed: 7, size: 200 },
  ...Array.from({ length: 20 }, (_, index) => ({ seed: (index - 5) * 104_729, size: 200 })),
  { seed: 1, size: 64 },
  { seed: 2, size: 120 },
  { seed: 3, size: 320 },
];
