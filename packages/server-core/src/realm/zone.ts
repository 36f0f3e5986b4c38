import type { Place } from '@tidewake/schema';
import { markersOf, type EngineMarker } from '@tidewake/schema/internal';
import { groundDistance, perMap } from '@tidewake/sim';

export type Zone = EngineMarker<'door'> | EngineMarker<'trigger'>;

/** A marker is often left at the height of a door's middle, and not on its floor. */
const BELOW_UNITS = 1.5;

export const zonesOf = perMap((map): Zone[] => [...markersOf(map, 'trigger'), ...markersOf(map, 'door')]);

export const isInZone = (zone: Zone, feet: Place): boolean =>
  zone.map === feet.map &&
  groundDistance(zone, feet) <= zone.radius &&
  feet.y >= zone.y - BELOW_UNITS &&
  feet.y <= zone.y + zone.height;
