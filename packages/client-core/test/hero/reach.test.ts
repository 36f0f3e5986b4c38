import { CameraRig, parseCameraConfig } from '@tidewake/camera-core';
import { DEFAULT_BODY, itemsFile, withoutAbsentFeatures, type Appearance } from '@tidewake/schema/internal';
import { BoxGeometry, Group, Mesh, Vector3 } from 'three';
import { expect, it } from 'vitest';
import written from '../../../tools/fixtures/items.json' with { type: 'json' };
import { fadeRadius } from '../../src/crowd/fade-radius.ts';
import { IDLE_ACTIVITY, createFigure, reachToward, type Figure } from '../../src/hero/index.ts';
import '../../src/hero/shapes/costumes.ts';
import { posedPoints } from '../../src/paperdoll/framing.ts';
import { serveExamples } from '../models/data-folder.ts';

const fixture = itemsFile.parse(withoutAbsentFeatures(written, []));

serveExamples();
const items = itemsFile.parse({
  bodies: [
    { id: 'fox', name: 'Fox', file: 'fox.glb' },
    { id: 'giant', name: 'Giant', file: 'fox.glb', height: 2.6 },
  ],
  items: [
    ...fixture.items,
    {
      id: 'sombrero',
      name: 'Sombrero',
      slots: ['head'],
      model: { file: 'hat.glb', socket: 'head', scale: 2 },
    },
    { id: 'pack', name: 'Pack', slots: ['cloak'], model: { file: 'pack.glb', socket: 'back' } },
  ],
});

async function dressed(worn: Appearance['worn'], base: string = DEFAULT_BODY.base): Promise<Figure> {
  const figure = createFigure({ body: { ...DEFAULT_BODY, base }, worn }, items);
  await figure.ready;
  return figure;
}

/** The view of a figure at the origin, from an eye that something has pushed in to `gap` from the pivot. */
function viewOf(figure: Figure, gap: number, yaw = 0, pitch = 0.291) {
  const { config } = parseCameraConfig({ mode: 'rigid', chase: { distance: 4, pitch } });
  const rig = new CameraRig({ config, viewport: { width: 16, height: 9 }, sweep: () => gap / 4 });
  const still = { x: 0, y: 0, z: 0 };
  rig.update({ position: still, velocity: still, aim: still, grounded: true, yaw }, 1);
  const { view } = rig;
  if (view.kind !== 'perspective') throw new Error('Expected a view from behind');
  rig.setHeroRadius(fadeRadius(figure.root, view, rig.viewport));
  return view;
}

it('measures a box to its face, and leaves out what is hidden or far to the side', () => {
  const box = (x: number, z: number) => new Mesh(new BoxGeometry(0.8, 0.8, 0.8)).translateX(x).translateZ(z);
  const root = new Group().add(box(0, 0), Object.assign(box(-1, 0), { visible: false }), box(-1, 3));
  expect(reachToward(root, new Vector3(), new Vector3(-5, 0, 0))).toBeCloseTo(0.4, 6);
});

const LOOKS: [string, Appearance['worn'], string?][] = [
  ['bare', {}],
  ['in a wide hat and a cloak, with an anchor', { head: 'tricorn', cloak: 'kelp-cloak', weapon: 'anchor' }],
  ['in a huge glTF hat and a pack', { head: 'sombrero', cloak: 'pack' }],
  ['with a glTF body', { weapon: 'trident' }, 'fox'],
  ['with a giant glTF body', {}, 'giant'],
];

it.each(LOOKS)(
  'never leaves a hero %s solid within 0.55 u of the eye, or drawn within 0.3 u',
  async (_, worn, base) => {
    const figure = await dressed(worn, base);
    const points = posedPoints(figure.root);
    const closest = { solid: Infinity, drawn: Infinity };
    for (const yaw of [0, 1, 2, Math.PI, -1, -2]) {
      for (const pitch of [-0.7, 0.291, 1.4]) {
        for (let gap = 0.1; gap < 2; gap += 0.1) {
          const { eye, heroOpacity } = viewOf(figure, gap, yaw, pitch);
          const nearest = points.reduce((least, point) => Math.min(least, point.distanceTo(eye)), Infinity);
          if (heroOpacity > 0) closest.drawn = Math.min(closest.drawn, nearest);
          if (heroOpacity === 1) closest.solid = Math.min(closest.solid, nearest);
        }
      }
    }
    expect(closest.drawn).toBeGreaterThan(0.3);
    expect(closest.solid).toBeGreaterThan(0.55);
    expect(closest.solid).toBeLessThan(0.9);
  },
);

it('leaves a hero solid who backs toward the eye in the open, swinging', async () => {
  const figure = await dressed({ head: 'tricorn', cloak: 'admirals-cloak', weapon: 'trident' });
  for (let frame = 0; frame < 30; frame++) {
    figure.animate({ ...IDLE_ACTIVITY, forwardSpeed: -6, swings: Math.sign(frame) }, 1 / 30);
    // The boom, less the 1.23 u by which a run is trailed.
    expect(viewOf(figure, 2.61 - 1.23).heroOpacity).toBe(1);
  }
});
