import { Metadata, schema } from '@colyseus/schema';
import { FeatureError, type Feature } from '../feature/feature.ts';

type Rounding = (value: number) => number | boolean;

const whole =
  (least: number, most: number): Rounding =>
  (value) =>
    Math.min(most, Math.max(least, Math.round(value) || 0));

const ROUNDINGS: Partial<Record<string, Rounding>> = {
  boolean: Boolean,
  int8: whole(-0x80, 0x7f),
  uint8: whole(0, 0xff),
  int16: whole(-0x8000, 0x7fff),
  uint16: whole(0, 0xffff),
  int32: whole(-0x8000_0000, 0x7fff_ffff),
  uint32: whole(0, 0xffff_ffff),
  float32: Math.fround,
  float64: Number,
};

/**
 * For each of a feature's predicted fields, the function that brings a value to one that the wire carries whole.
 * With that done after each step, the server's value reaches the client bit for bit.
 */
export function wireRoundings({ name, predicted }: Feature): { field: string; round: Rounding }[] {
  return Object.entries(predicted).map(([field, builder]) => {
    const probe = schema({ value: builder });
    const round = ROUNDINGS[String(Metadata.getFields(probe).value)];
    if (!round)
      throw new FeatureError(
        name,
        `must make the predicted "${field}" one of ${Object.keys(ROUNDINGS).join(', ')}`,
      );
    if (new probe().value === undefined)
      throw new FeatureError(name, `must give the predicted "${field}" a default`);
    return { field, round };
  });
}
