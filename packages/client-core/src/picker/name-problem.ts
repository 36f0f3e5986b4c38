import { newHeroName } from '@tidewake/schema/internal';

/** Why a new hero cannot have this name, or nothing. The server also refuses names that are taken or reserved. */
export const problemWithName = (name: string): string =>
  newHeroName.safeParse(name).error?.issues[0]?.message ?? '';
