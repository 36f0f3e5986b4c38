import type { MapRules, MarkerEntry, PlacementEdit, Prop, Vec3 } from '@tidewake/schema';
import { MathUtils, type Object3D } from 'three';
import type { Terrain } from '../terrain/index.ts';
import { drawMarker } from './overlay.ts';

/** A prop or a marker of `world.json`, as something to drag. */
export interface Placement {
  label: string;
  object: Object3D;
  canTurn: boolean;
  /** What has changed since it was loaded or saved. Undefined if nothing has. */
  edit(): PlacementEdit | undefined;
  markSaved(): void;
}

const rounded = (value: number) => Math.round(value * 100) / 100 || 0;

function placement(
  label: string,
  object: Object3D,
  target: Omit<PlacementEdit, 'values'>,
  read: () => Record<string, unknown>,
  isNew = false,
): Placement {
  let saved = isNew ? {} : read();
  return {
    label,
    object,
    canTurn: target.list === 'props',
    edit() {
      const changed = Object.entries(read()).filter(
        ([key, value]) => JSON.stringify(value) !== JSON.stringify(saved[key]),
      );
      return changed.length > 0 ? { ...target, values: Object.fromEntries(changed) } : undefined;
    },
    markSaved: () => void (saved = read()),
  };
}

export function propPlacement({ island, props }: Terrain, { file }: Prop, index: number): Placement {
  const object = props.root.children[index]!;
  const { position, rotation } = object;
  // In this order, a turn about Y alone reads back as one angle.
  rotation.reorder('YXZ');
  return placement(`Prop ${index + 1}: ${file}`, object, { list: 'props', index }, () => ({
    x: rounded(position.x),
    z: rounded(position.z),
    lift: rounded(position.y - island.heightAt(position.x, position.z)),
    yawDegrees: rounded(MathUtils.radToDeg(rotation.y)),
  }));
}

export function markerPlacement(
  entry: Omit<MarkerEntry, 'at'>,
  at: Vec3,
  index: number,
  isNew = false,
): Placement {
  const object = drawMarker(entry);
  object.position.copy(at);
  const read = () => ({ ...entry, at: object.position.toArray().map(rounded) });
  return placement(
    `${entry.type} ${entry.name ?? index + 1}`,
    object,
    { list: 'markers', index },
    read,
    isNew,
  );
}

/** Everything that the data places on a map. Its own markers come first among the map's. */
export function placementsOf(terrain: Terrain, { props, markers }: MapRules): Placement[] {
  return [
    ...markers.map((entry, index) => markerPlacement(entry, terrain.island.markers[index]!, index)),
    ...props.map((prop, index) => propPlacement(terrain, prop, index)),
  ];
}
