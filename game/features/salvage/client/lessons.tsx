import { t, tRich } from '@tidewake/client-core';
import type { Connection } from '@tidewake/netcode';
import type { Lesson } from '../../hints/client/lesson.ts';
import { isTidal, tide } from '../../tide/shared.ts';
import { tideOf } from '../../tide/shared/clock.ts';
import { isTideOut } from '../../tide/shared/danger.ts';
import type { Purse } from './purse.tsx';

const ADVICE_UNTIL_CARRIED = 8;

export function salvageLessons(
  connection: Connection,
  { carried, banked }: Purse,
  hasTarget: () => boolean,
): Lesson[] {
  const canGather = () => isTideOut(tideOf(connection), tide.configOf(connection.data.world));
  const hasBanked = () => banked.value > 0;
  return [
    {
      id: 'gather',
      urgency: 10,
      Text: () =>
        tRich('The tide is out. {advice} to the flats, and walk over the salvage there.', {
          advice: <b>{t('Follow the gold arrow')}</b>,
        }),
      applies: () => canGather() && hasTarget() && carried.value === 0,
      isLearned: hasBanked,
    },
    {
      id: 'farther',
      urgency: 11,
      Text: () =>
        tRich('Keep gathering. {advice}, but watch the tide clock.', {
          advice: <b>{t('The farther out, the richer')}</b>,
        }),
      applies: () => canGather() && hasTarget() && carried.value > 0 && carried.value < ADVICE_UNTIL_CARRIED,
    },
    {
      id: 'wait',
      urgency: 1,
      Text: () =>
        tRich('{advice} until the ebb. It leaves new salvage on the flats.', {
          advice: <b>{t('Stay on high ground')}</b>,
        }),
      applies: () => isTidal(connection.island) && !canGather(),
    },
    {
      id: 'bank',
      urgency: 9,
      Text: () =>
        tRich('{advice} to bank it. It is not safe until then.', {
          advice: <b>{t('Carry your salvage to camp')}</b>,
        }),
      applies: () => carried.value > 0,
      isLearned: hasBanked,
    },
  ];
}
