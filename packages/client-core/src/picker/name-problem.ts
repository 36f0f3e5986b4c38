import { newHeroName } from '@tidewake/schema/internal';
import { t } from '../text/index.ts';

/** Why a new hero cannot have this name, or nothing. The server also refuses names that are taken or reserved. */
export function problemWithName(name: string): string {
  const problem = newHeroName.safeParse(name).error?.issues[0]?.message;
  return problem ? t(problem) : '';
}
