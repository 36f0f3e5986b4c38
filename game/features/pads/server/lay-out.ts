import type { Vec3 } from '@tidewake/schema';
import { MapError, layOnFloor, lengthOf, type MapDraft } from '@tidewake/sim';
import { z } from 'zod';
import { flightBetween } from '../shared/flight.ts';
import { PAD_KEYS, isOnPad, type Pad } from '../shared/pad.ts';

const FASTEST_UNITS_PER_SECOND = 100;
const MOST_NAMES_LISTED = 20;

const padKeys = z.object(PAD_KEYS);
const pointOf = ({ x, y, z: south }: Vec3): Vec3 => ({ x, y, z: south });

/** Works out a map's pads. Throws a MapError that names one which cannot work. */
export function layOutPads(map: MapDraft): Pad[] {
  const all = map.markers.filter(({ type }) => type === 'pad').map((marker) => readPad(map, marker));
  const nextOf = new Map(all.map((pad) => [pad, all.find((other) => pad.to && isOnPad(other, pad.to))]));
  for (const pad of all) {
    const route = new Set<Pad>();
    for (let next = nextOf.get(pad); next && !route.has(next); next = nextOf.get(next)) route.add(next);
    pad.leadsBack = route.has(pad);
  }
  return all;
}

function readPad({ markers, bare, world }: MapDraft, marker: MapDraft['markers'][number]): Pad {
  const { to: target, ...keys } = padKeys.parse(marker);
  const { ride } = marker;
  const pad = layOnFloor(bare, { ...keys, ...pointOf(marker), ...(ride && { ride }), leadsBack: false });
  const name =
    typeof marker.name === 'string' ? `"${marker.name}"` : `at ${marker.x}, ${marker.y}, ${marker.z}`;
  if (target === undefined) return pad;

  const place =
    typeof target === 'string'
      ? markers.find((each) => each.name === target)
      : { x: target[0], y: target[1], z: target[2] };
  if (!place) {
    const named = new Set(markers.map((each) => each.name).filter((each) => typeof each === 'string'));
    const names = [...named].slice(0, MOST_NAMES_LISTED);
    const choices = names.length > 0 ? `Its markers include ${names.join(', ')}` : 'It has no named markers';
    throw new MapError(
      `the pad ${name} leads nowhere: the map has nothing named "${String(target)}". ${choices}`,
    );
  }

  const to = layOnFloor(bare, pointOf(place));
  // A hero who could not steer would never get off it.
  if (isOnPad(pad, to)) return pad;
  const { velocity } = flightBetween(pad, to, pad.height, world.movement.gravity);
  const speed = lengthOf(velocity.x, velocity.z);
  if (speed > FASTEST_UNITS_PER_SECOND)
    throw new MapError(
      `the pad ${name} would throw at ${Math.ceil(speed)} u/s, and the limit is ${FASTEST_UNITS_PER_SECOND}. Give it more "height", or a nearer "to"`,
    );
  return { ...pad, to };
}
