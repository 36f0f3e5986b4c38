import type { MapRules, Marker, MarkerEntry, Prop } from '@tidewake/schema/internal';
import { Group, MathUtils, type Object3D } from 'three';
import { isSame } from '../dev/index.ts';
import { disposeMeshes, type EngineTerrain } from '../terrain/terrain.ts';
import { idOf, type Entry, type Placement } from './level-draft.ts';
import { drawMarker } from './overlay.ts';

export const rounded = (value: number): number => Math.round(value * 100) / 100 || 0;

/** Something that can be chosen. */
export interface PlacedObject {
  id: string;
  label: string;
  object: Object3D;
  /** Its keys, if it is a marker. */
  marker?: Entry | undefined;
  /** A marker that the level's file or a feature's code puts there has none. */
  placement?: Placement;
}

/** Keeps a map's props and markers in the scene where a draft has them. */
export class PlacedObjects {
  readonly root = new Group();
  private readonly fixed: PlacedObject[];
  private readonly markers = new Map<number, { object: Group; drawn?: Entry }>();

  constructor(
    private readonly terrain: EngineTerrain,
    private readonly rules: MapRules,
  ) {
    // The markers of world.json come first among the map's.
    this.fixed = terrain.island.markers.slice(rules.markers.length).map((marker: Marker, index) => {
      const object = drawMarker(marker);
      object.position.copy(marker);
      this.root.add(object);
      const name = marker.name ?? `at ${object.position.toArray().map(Math.round).join(', ')}`;
      return { id: `fixed.${index}`, label: `${marker.type} ${name}`, object, marker: { ...marker } };
    });
  }

  /** Shows these and hides all others. */
  show(placements: readonly Placement[]): PlacedObject[] {
    for (const stand of this.terrain.props.root.children) stand.visible = false;
    for (const { object } of this.markers.values()) object.visible = false;
    const shown = placements.map((placement) => {
      const { list, index, entry } = placement;
      const object = list === 'props' ? this.showProp(index, entry as Prop) : this.showMarker(index, entry);
      const { file, type, name = index + 1 } = entry as Partial<Prop & MarkerEntry>;
      const label = list === 'props' ? `Prop ${index + 1}: ${file}` : `${type} ${name}`;
      return {
        id: idOf(placement),
        label,
        object,
        placement,
        marker: list === 'markers' ? entry : undefined,
      };
    });
    return [...shown, ...this.fixed];
  }

  /** The keys that say where an object stands now. */
  read({ object: { position, rotation }, placement }: PlacedObject): Entry {
    if (placement?.list !== 'props') return { at: position.toArray().map(rounded) };
    return {
      x: rounded(position.x),
      z: rounded(position.z),
      lift: rounded(position.y - this.terrain.island.heightAt(position.x, position.z)),
      yawDegrees: rounded(MathUtils.radToDeg(rotation.y)),
    };
  }

  /** Puts the props back where heroes collide with them. */
  dispose(): void {
    this.rules.props.forEach((prop, index) => this.showProp(index, prop));
    disposeMeshes(this.root);
  }

  private showProp(index: number, { x, z, lift, yawDegrees }: Prop): Object3D {
    const stand = this.terrain.props.root.children[index]!;
    stand.position.set(x, this.terrain.island.heightAt(x, z) + lift, z);
    // In this order, a turn about Y alone reads back as one angle.
    stand.rotation.set(0, MathUtils.degToRad(yawDegrees), 0, 'YXZ');
    stand.visible = true;
    return stand;
  }

  private showMarker(index: number, entry: Entry): Object3D {
    const shown = this.markers.get(index) ?? { object: new Group() };
    const { object } = shown;
    const marker = entry as Entry & MarkerEntry;
    this.markers.set(index, shown);
    if (shown.drawn !== entry) {
      if (object.children[0]) disposeMeshes(object.children[0]);
      this.root.add(object.add(drawMarker(marker)));
      shown.drawn = entry;
    }
    // The server may have raised it onto the ground.
    if (isSame(marker.at, this.rules.markers[index]?.at))
      object.position.copy(this.terrain.island.markers[index]!);
    else object.position.fromArray(marker.at);
    object.visible = true;
    return object;
  }
}
