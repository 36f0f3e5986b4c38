import type { Connection } from '@tidewake/netcode';
import type { Lesson } from '../coach/lessons.ts';
import type { Purse } from './purse.tsx';

const ADVICE_UNTIL_CARRIED = 8;

export function salvageLessons(connection: Connection, { carried, banked }: Purse): Lesson[] {
  const isTideOut = () => connection.tide.phase === 'low' || connection.tide.phase === 'falling';
  const hasBanked = () => banked.value > 0;
  return [
    {
      id: 'gather',
      urgency: 10,
      Text: () => (
        <>
          The tide is out. <b>Follow the gold arrow</b> to the flats, and walk over the salvage there.
        </>
      ),
      applies: () => isTideOut() && carried.value === 0,
      isLearned: hasBanked,
    },
    {
      id: 'farther',
      urgency: 11,
      Text: () => (
        <>
          Keep gathering. <b>The farther out, the richer</b>, but watch the tide clock.
        </>
      ),
      applies: () => isTideOut() && carried.value > 0 && carried.value < ADVICE_UNTIL_CARRIED,
    },
    {
      id: 'bank',
      urgency: 9,
      Text: () => (
        <>
          <b>Carry your salvage to camp</b> to bank it. It is not safe until then.
        </>
      ),
      applies: () => carried.value > 0,
      isLearned: hasBanked,
    },
  ];
}
