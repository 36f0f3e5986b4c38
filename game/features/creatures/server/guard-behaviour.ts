import type { Realm } from '@tidewake/server-core';
import type { Behaviour } from './mind.ts';

type Hook = NonNullable<Behaviour['step']>;

/** Call it as a feature hands a behaviour over. A hook that throws then ends only that call, and the log names that feature. */
export function guardBehaviour(realm: Realm, behaviour: Behaviour): Behaviour {
  const guarded = { ...behaviour };
  if (behaviour.step) guarded.step = guardHook(realm, behaviour.step);
  if (behaviour.look) guarded.look = guardHook(realm, behaviour.look);
  return guarded;
}

/** The room guards the listeners of its events, so the hook becomes one. */
function guardHook(realm: Realm, hook: Hook): Hook {
  const called = realm.createEvent<Parameters<Hook>>();
  let answer: ReturnType<Hook>;
  called.on((creature, around) => (answer = hook.call(creature.kind, creature, around)));
  return (creature, around) => {
    answer = false;
    called.emit(creature, around);
    return answer;
  };
}
