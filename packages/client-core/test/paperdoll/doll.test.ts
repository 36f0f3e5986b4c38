import {
  BASE_BODIES,
  DEFAULT_BODY,
  itemsFile,
  withoutAbsentFeatures,
  type Appearance,
} from '@tidewake/schema/internal';
import { slotsToFill } from '@tidewake/sim/internal';
import {
  AmbientLight,
  DirectionalLight,
  Vector3,
  type PerspectiveCamera,
  type Scene,
  type WebGLRenderer,
} from 'three';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import written from '../../../tools/fixtures/items.json' with { type: 'json' };
import { createDoll, posedPoints } from '../../src/paperdoll/index.ts';
import '../../src/hero/shapes/costumes.ts';

const draw = vi.hoisted(() => vi.fn<(scene: Scene, camera: PerspectiveCamera, ...rest: unknown[]) => void>());
vi.mock('../../src/paperdoll/portrait-pass.ts', () => ({ createPortraitPass: () => ({ draw }) }));
vi.stubGlobal('matchMedia', () => ({ matches: true }));
vi.stubGlobal('devicePixelRatio', 1.5);

const items = itemsFile.parse(withoutAbsentFeatures(written, []));
const BARE: Appearance = { body: DEFAULT_BODY, worn: {} };
const view = {
  getBoundingClientRect: () => ({ width: 200, height: 428 }),
  style: { setProperty() {} },
} as unknown as HTMLCanvasElement;

function showDoll(appearance: Appearance) {
  const doll = createDoll({} as WebGLRenderer, items);
  doll.wear(appearance);
  const hide = doll.showIn(view);
  doll.update(0);
  const [scene, camera] = draw.mock.lastCall!;

  /** Where the figure lies in the picture, which runs from -1 to 1 each way. */
  function extent() {
    const { root } = doll.figure!;
    camera.updateMatrixWorld();
    const seen = posedPoints(root).map((point) => root.parent!.localToWorld(point).project(camera));
    const heights = seen.map(({ y }) => y);
    return {
      farthest: Math.max(...seen.map(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)))),
      heightFrac: (Math.max(...heights) - Math.min(...heights)) / 2,
    };
  }
  return { doll, hide, scene, camera, extent };
}

beforeEach(() => void draw.mockClear());

describe('the paperdoll', () => {
  it('is seen through a level 45° lens, from 0.1 to 50, in device pixels', () => {
    const { camera } = showDoll(BARE);
    expect(camera).toMatchObject({ fov: 45, near: 0.1, far: 50, aspect: 200 / 428 });
    expect(camera.getWorldDirection(new Vector3()).z).toBe(-1);
    expect(camera.position.z).toBeGreaterThanOrEqual(2.4);
    expect(draw.mock.lastCall!.slice(3)).toEqual([300, 642]);
  });

  it('faces the viewer, turned 11.37° to one side', () => {
    const { root } = showDoll(BARE).doll.figure!;
    root.updateWorldMatrix(true, false);
    const facing = new Vector3(1, 0, 0).transformDirection(root.matrixWorld);
    expect((facing.angleTo(new Vector3(0, 0, 1)) * 180) / Math.PI).toBeCloseTo(11.37);
  });

  it('is lit by one white light of 2 along (0.3, 0.65, -1.9), and an ambient 0.35', () => {
    const { children } = showDoll(BARE).scene;
    const suns = children.filter((child) => child instanceof DirectionalLight);
    expect(suns.map((sun) => [sun.intensity, sun.color.getHex()])).toEqual([[2, 0xffffff]]);
    expect(suns[0]!.target.position.clone().sub(suns[0]!.position).toArray()).toEqual([0.3, 0.65, -1.9]);
    expect(children.find((child) => child instanceof AmbientLight)?.intensity).toBe(0.35);
  });

  it('keeps every item inside the picture, whichever way it is turned', () => {
    const { doll, extent } = showDoll(BARE);
    for (const item of items.items) {
      doll.wear({ ...BARE, worn: Object.fromEntries(slotsToFill(item, {}).map((slot) => [slot, item.id])) });
      for (let step = 0; step < 3; step++) {
        doll.turn(2);
        doll.update(0.7);
        expect(extent().farthest, item.id).toBeLessThan(1);
      }
    }
  });

  it.each(BASE_BODIES)(
    'keeps a bare $name inside, and above 75%, through ten seconds of idling',
    ({ id }) => {
      const { doll, extent } = showDoll({ body: { ...DEFAULT_BODY, base: id }, worn: {} });
      for (let step = 0; step < 100; step++) {
        doll.update(0.1);
        const { farthest, heightFrac } = extent();
        expect(farthest).toBeLessThan(1);
        expect(heightFrac).toBeGreaterThanOrEqual(0.75);
      }
    },
  );

  it('draws nothing while hidden, and re-dresses once for ten changes', () => {
    const { doll, hide } = showDoll(BARE);
    const dress = vi.spyOn(doll.figure!, 'dress');
    hide();
    const hats = Array.from({ length: 10 }, (_, index) => (index % 2 ? 'straw-hat' : 'bandana'));
    for (const head of hats) {
      doll.wear({ ...BARE, worn: { head } });
      doll.update(0.1);
    }
    expect(draw).toHaveBeenCalledTimes(1);

    doll.showIn(view);
    doll.update(0.1);
    doll.update(0.1);
    expect(dress.mock.calls).toEqual([[{ ...BARE, worn: { head: 'straw-hat' } }]]);
  });
});
