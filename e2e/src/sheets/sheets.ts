import { createItemModel } from '@tidewake/client-core/hero';
import type { Body } from '@tidewake/schema/internal';
import { Box3, Vector3 } from 'three';
import { BODIES, CLOTHES, ITEMS, OUTFITS, dressed, type Moment } from './cast.ts';
import { fromAbove, onStand, portrait, sheet, type Cell } from './studio.ts';

const DOLL = { width: 200, height: 270 };
const ART = { width: 72, height: 64 };
const CANVAS = '#e9dcc0';
const SAND = '#dcc48e';

const MOMENTS: Record<string, Moment> = {
  run: [{ forwardSpeed: 6 }, 0.52],
  stride: [{ forwardSpeed: 6 }, 0.68],
  strafe: [{ leftSpeed: 6 }, 0.52],
  jump: [{ grounded: false, riseSpeed: 5 }, 0.3],
  fall: [{ grounded: false, riseSpeed: -5 }, 0.3],
  dash: [{ dashing: true, forwardSpeed: 22 }, 0.12],
  'wind-up': [{ swings: 1 }, 0.03],
  cut: [{ swings: 1 }, 0.11],
  'follow-through': [{ swings: 1 }, 0.2],
  flinch: [{ hits: 1 }, 0.14],
  down: [{ down: true }, 1],
};

const onDoll = (label: string, ...pose: Parameters<typeof dressed>): Cell => ({
  label,
  draw: () => portrait(dressed(...pose).root, DOLL, pose[3] ? 2.9 : 2.3, 1.05),
});

const inWorld = (label: string, ...pose: Parameters<typeof dressed>): Cell => ({
  label,
  draw: () => fromAbove(onStand(dressed(...pose).root), ART),
});

const dolls = (cells: Cell[], columns = 9) => sheet(cells, { cell: DOLL, columns, ground: CANVAS });
const enlarged = (scale: number) => ({ width: ART.width * scale, height: ART.height * scale });
const outfits = Object.entries(OUTFITS);
const bodyFor = (index: number) => BODIES[index % BODIES.length]!;
const south = -Math.PI / 2;

const everyItem = (body: Body, yaw: number) => () =>
  dolls(ITEMS.items.map(({ id }) => onDoll(id, body, [...CLOTHES, id], yaw)));

const silhouettes = (scale: number) => () =>
  sheet(
    BODIES.flatMap((body) =>
      (['bare', 'armoured', 'cloaked'] as const).flatMap((name) =>
        [south, 0, -south].map((yaw) => inWorld(name, body, OUTFITS[name], yaw)),
      ),
    ),
    { cell: enlarged(scale), columns: 9, ground: '#ffffff', filter: 'brightness(0)' },
  );

/** Every sheet by name, drawn when called. */
export const SHEETS: Record<string, () => string> = {
  bodies: () =>
    dolls(
      [-0.2, 0.9, 2.7].flatMap((yaw) => BODIES.map((body) => onDoll(body.base, body, [], yaw))),
      6,
    ),
  items: everyItem(bodyFor(0), 0.2),
  'items-broad': everyItem(bodyFor(1), -0.7),
  'items-behind': everyItem(bodyFor(2), 2.6),
  outfits: () =>
    dolls(
      [0.2, -0.6, 2.9, 3.8].flatMap((yaw, row) =>
        outfits.map(([name, ids], index) => onDoll(name, bodyFor(row + index), ids, yaw)),
      ),
      outfits.length,
    ),
  activity: () =>
    dolls(
      outfits
        .slice(1, 6)
        .flatMap(([, ids], index) =>
          Object.entries(MOMENTS).map(([name, moment]) =>
            onDoll(name, bodyFor(index), ids, index % 2 ? 1.9 : 0.7, moment),
          ),
        ),
    ),
  icons: () =>
    sheet(
      ITEMS.items.map((item) => ({
        label: item.id,
        draw() {
          const { root } = createItemModel(item);
          const size = new Box3().setFromObject(root).getSize(new Vector3());
          return portrait(root, enlarged(2), Math.max(...size) * 1.3, 0);
        },
      })),
      { cell: enlarged(2), columns: 11, ground: CANVAS },
    ),
  follow: () =>
    sheet(
      outfits.flatMap(([name, ids], index) => [
        ...[0, 1, 2, 4].map((eighth) => inWorld(name, bodyFor(index), ids, south + (eighth * Math.PI) / 4)),
        ...['run', 'dash', 'wind-up', 'cut', 'down'].map((moment) =>
          inWorld(moment, bodyFor(index), ids, -0.4, MOMENTS[moment]),
        ),
      ]),
      { cell: enlarged(3), columns: 9, ground: SAND },
    ),
  'silhouettes-1080p': silhouettes(2),
  'silhouettes-720p': silhouettes(1),
};
