import { Refusal } from '@tidewake/schema';
import { commandRequest } from '@tidewake/schema/internal';
import type { EngineRealm } from '../realm/realm.ts';
import type { EngineSystem } from '../realm/system.ts';

/** Runs the dev commands that other systems put in `realm.commands`. */
export function commands(realm: EngineRealm): EngineSystem {
  realm.answer(commandRequest, (player, { line }) => {
    if (!realm.services.data.dev) throw new Refusal('Commands work only on a server started with --dev.');
    const [name = '', ...words] = line.trim().replace(/^\//, '').split(/\s+/);
    const command = realm.commands.get(name);
    if (command) return command.run(player, words);
    const known = [...realm.commands.values()].map(({ usage }) => usage).join(', ');
    throw new Refusal('There is no command "{name}". Try: {known}.', { name, known });
  });
  return {};
}
