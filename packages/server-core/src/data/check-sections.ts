import type { World } from '@tidewake/schema';
import { z } from 'zod';
import { asFeature } from '../faults/index.ts';
import type { Project } from '../parts/project.ts';
import type { Problem } from './problems.ts';

/** What each server part's `check` finds in its feature's section. */
export function checkSections(world: World, { features, parts }: Project): Problem[] {
  return parts.flatMap((part) => {
    const { feature } = part;
    const found = asFeature(feature.name, () =>
      part.check?.({ config: feature.configOf(world), world, features }),
    );
    return (found ?? []).map(({ path: inSection, message }) => {
      const path = [feature.name, ...inSection];
      return { path, message: `${z.core.toDotPath(path)}: ${message}` };
    });
  });
}
