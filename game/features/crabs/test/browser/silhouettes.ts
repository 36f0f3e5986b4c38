import { Group, Vector4 } from 'three';
import { BODIES, OUTFITS, dressed } from '../../../../../e2e/src/sheets/cast.ts';
import { fromAbove, onStand, renderer, sheet, type Cell } from '../../../../../e2e/src/sheets/studio.ts';
import type { CreatureMode } from '../../../creatures/shared.ts';
import { CrabMeshes } from '../../client/crab-meshes.ts';
import { postureOf } from '../../client/posture.ts';
import { crabs, type CrabRules } from '../../shared.ts';

const ART = { width: 96, height: 96 };
const YAWS = [-Math.PI / 2, 0, Math.PI / 2];
const rules = crabs.config!.parse({}) as CrabRules;

function crabGroup(mode: CreatureMode, yaw: number, count = 1): Group {
  const group = new Group();
  const meshes = new CrabMeshes(group);
  const frame = {
    position: { x: 0, y: 0, z: -0.4 },
    yaw,
    scale: 1,
    squash: 0,
    clock: 0,
    glow: new Vector4(0, 0, 0, 0),
  };
  for (let index = 0; index < count; index++)
    meshes.add(frame, postureOf(mode, rules.windUpSeconds, 0, 0, rules));
  meshes.flush();
  return group;
}

const CELLS: Cell[] = YAWS.flatMap((yaw) => [
  ...(['bare', 'armoured', 'cloaked'] as const).map((label) => ({
    label,
    draw: () => fromAbove(onStand(dressed(BODIES[0]!, OUTFITS[label], yaw).root), ART),
  })),
  { label: 'crab', draw: () => fromAbove(crabGroup('roaming', yaw), ART) },
  { label: 'winding up', draw: () => fromAbove(crabGroup('windingUp', yaw), ART) },
]);

/** Heroes and crabs filled in black, as a PNG data URL. The scale is 1 at 720p and 2 at 1080p. */
export const silhouetteSheet = (scale: number): string =>
  sheet(CELLS, {
    cell: { width: ART.width * scale, height: ART.height * scale },
    columns: CELLS.length / YAWS.length,
    ground: '#ffffff',
    filter: 'brightness(0)',
  });

/** For each cell of the sheet, the art pixels that it covers. */
export const shapes = (): { label: string; pixels: number[] }[] =>
  CELLS.map((cell) => {
    const context = new OffscreenCanvas(ART.width, ART.height).getContext('2d')!;
    context.drawImage(cell.draw(), 0, 0);
    const { data } = context.getImageData(0, 0, ART.width, ART.height);
    const all = Array.from({ length: ART.width * ART.height }, (_, index) => index);
    return { label: cell.label, pixels: all.filter((index) => data[index * 4 + 3]) };
  });

export function drawCallsFor(count: number): number {
  fromAbove(crabGroup('roaming', 0, count), ART);
  return renderer.info.render.calls;
}
