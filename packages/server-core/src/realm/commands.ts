import type { FeatureFaults } from '@tidewake/schema/internal';
import { handleAs } from './answer.ts';
import type { Command } from './public-realm.ts';

/** Each command runs in the name of the feature that set it. */
export class Commands extends Map<string, Command> {
  constructor(private readonly faults: FeatureFaults) {
    super();
  }

  override set(name: string, command: Command): this {
    const { faults } = this;
    const feature = faults.running;
    return super.set(name, {
      usage: command.usage,
      run: (player, words) => handleAs(feature, faults, () => command.run(player, words)),
    });
  }
}
