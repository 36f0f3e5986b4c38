import { BASE_BODIES, DEFAULT_BODY, type Body } from './body.ts';
import { BAG_SIZE } from './slots.ts';

interface Starter {
  id: string;
  starter?: string | undefined;
  starterFor?: readonly string[] | undefined;
}

interface NamedBody {
  id: string;
  name: string;
}

/** What `items.json` says about bodies. */
interface BodiesFile {
  items: readonly Starter[];
  bodies?: readonly NamedBody[] | undefined;
  offeredBodies?: readonly string[] | undefined;
}

const allBodies = (file: BodiesFile): NamedBody[] => [...BASE_BODIES, ...(file.bodies ?? [])];

/** Whether it is a built-in body, or one of the game's own. */
export const isKnownBody = (file: BodiesFile, bodyId: string): boolean =>
  allBodies(file).some(({ id }) => id === bodyId);

/** The bodies that a new hero may have, in the order in which to list them. */
export function offeredBodies(file: BodiesFile): NamedBody[] {
  const all = allBodies(file);
  return file.offeredBodies?.flatMap((offered) => all.find(({ id }) => id === offered) ?? []) ?? all;
}

export const isOffered = (file: BodiesFile, bodyId: string): boolean =>
  file.offeredBodies?.includes(bodyId) ?? true;

/** For a hero who names no body, or one that the game does not have. */
export const defaultBody = (file: BodiesFile): Body => ({
  ...DEFAULT_BODY,
  base: file.offeredBodies?.[0] ?? DEFAULT_BODY.base,
});

/** The items that a new hero with this body has. */
export const starterItemsOf = <Item extends Starter>(items: readonly Item[], bodyId: string): Item[] =>
  items.filter(({ starter, starterFor }) => starter && (starterFor?.includes(bodyId) ?? true));

/** What is wrong with the bodies that the file names, and with their starter gear. */
export function bodyProblems(file: BodiesFile): { path: (string | number)[]; message: string }[] {
  const ids = allBodies(file).map(({ id }) => id);
  const problems: ReturnType<typeof bodyProblems> = [];
  const checkList = (path: (string | number)[], list: readonly string[] = [], prefix = '') =>
    list.forEach((id, index) => {
      const report = (message: string) =>
        problems.push({ path: [...path, index], message: prefix + message });
      if (!ids.includes(id)) report(`unknown body "${id}"; the choices are ${ids.join(', ')}`);
      else if (list.indexOf(id) < index) report(`names the body "${id}" twice`);
    });

  checkList(['offeredBodies'], file.offeredBodies);
  file.items.forEach(({ id, starter, starterFor }, index) => {
    const path = ['items', index, 'starterFor'];
    checkList(path, starterFor, `item "${id}": `);
    if (starterFor && !starter)
      problems.push({ path, message: `item "${id}": needs "starter" too, to say where a new hero has it` });
  });
  const laden = ids.find((id) => starterItemsOf(file.items, id).length > BAG_SIZE);
  if (laden) {
    const message = `may mark at most ${BAG_SIZE} items as "starter" for one body, and "${laden}" has more`;
    problems.push({ path: ['items'], message });
  }
  return problems;
}
