import type { Mover } from '@tidewake/sim/internal';
import { Vector3, type Vector3Like } from 'three';
import type { PlacedObject } from './placed-objects.ts';

/** One switch of a map, with the markers that name it and the movers that follow it. */
export interface Wiring {
  name: string;
  markers: PlacedObject[];
  movers: Mover[];
}

/** Every switch that a mover or a marker names, in the order of their names. */
export function wiringOf(movers: readonly Mover[], objects: readonly PlacedObject[]): Wiring[] {
  const names = [...movers, ...objects.map(({ marker }) => marker)].map((each) => each?.switch);
  return [...new Set(names.filter((name) => typeof name === 'string'))].toSorted().map((name) => ({
    name,
    markers: objects.filter(({ marker }) => marker?.switch === name),
    movers: movers.filter((mover) => mover.switch === name),
  }));
}

/** For a new marker: the switch of the nearest mover that has one. */
export function switchNear(place: Vector3Like, movers: readonly Mover[]): string {
  const distanceTo = ({ range }: Mover) => range.distanceToPoint(new Vector3().copy(place));
  const switched = movers.filter((mover) => mover.switch !== undefined);
  return switched.toSorted((a, b) => distanceTo(a) - distanceTo(b))[0]?.switch ?? 'gate';
}

/** The two ends of a line from each marker to each mover that it works. */
export const wiresOf = (wirings: readonly Wiring[], placeOf: (mover: Mover) => Vector3): Vector3Like[] =>
  wirings.flatMap(({ markers, movers }) =>
    markers.flatMap(({ object }) => movers.flatMap((mover) => [object.position, placeOf(mover).clone()])),
  );

/** The two ends of a line from each marker, such as a pad, whose `to` is a place or another marker's name. */
export const targetsOf = (objects: readonly PlacedObject[]): Vector3Like[] =>
  objects.flatMap(({ marker, object }) => {
    if (marker?.to === undefined || marker.type === 'door') return [];
    const target = Array.isArray(marker.to)
      ? new Vector3().fromArray(marker.to)
      : objects.find((other) => other.marker?.name === marker.to)?.object.position;
    return target ? [object.position, target] : [];
  });
