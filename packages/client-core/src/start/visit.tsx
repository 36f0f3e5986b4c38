import { Ending, connect, loadGameData, type Connection } from '@tidewake/netcode';
import type { GameData } from '@tidewake/schema';
import type { ComponentChild } from 'preact';
import { wantedIsland } from '../invite/wanted-island.ts';
import { prepareMap } from '../models/index.ts';
import { Picker, joinAs, tabHero, type FailedJoin, type HeroRequest } from '../picker/index.ts';
import { Failure } from '../screens/index.ts';
import { SERVER_URL } from '../server-url.ts';
import type { Stage } from '../stage/index.ts';
import { errorText } from '../ui/error-text.ts';
import type { PageSetup } from './page-setup.ts';
import { play } from './play.tsx';

const url = new URL(SERVER_URL, location.href).href;

/** Takes one tab between the hero picker, the game and the pages that say why there is no game. */
export class Visit {
  constructor(
    private readonly show: (content: ComponentChild) => void,
    private readonly stage: Stage,
    private readonly setup: PageSetup,
  ) {}

  /** Goes straight back to this tab's hero if it has one, and otherwise to the picker. */
  async begin(): Promise<void> {
    let data: GameData;
    try {
      data = await loadGameData(url, this.setup.features);
    } catch (error) {
      if (error instanceof Ending) return this.showEnding(error);
      return this.show(<Failure kind="no-server" detail={errorText(error)} />);
    }

    const hero = tabHero.get();
    if (!hero) return this.showPicker(data);
    await this.join(hero).catch((error: unknown) => this.showPicker(data, { hero, error }));
  }

  private async join(hero: HeroRequest): Promise<void> {
    this.showGame(
      await joinAs(hero, (request) =>
        connect({ url, ...request, island: wantedIsland(), features: this.setup.features, prepareMap }),
      ),
    );
  }

  private showGame(connection: Connection): void {
    this.show(null);
    const playing = play(connection, this.stage, this.setup, () => void connection.leave());
    this.show(<playing.Hud />);

    connection.onEnd((ending) => {
      this.show(null);
      playing.stop();
      // A developer who has just edited the rules wants to see them, not to be asked.
      if (ending.reason === 'outdated' && connection.data.dev) location.reload();
      else this.showEnding(ending);
    });
  }

  private showEnding({ reason, message }: Ending): void {
    if (reason === 'left') return this.switchHero();
    // The next join fails the same way, and the picker then offers what can be done.
    if (reason === 'unknown') return void this.begin();
    const detail = reason === 'refused' ? message : undefined;
    const onSwitchHero = reason === 'outdated' ? undefined : () => this.switchHero();
    this.show(<Failure kind={reason} detail={detail} onSwitchHero={onSwitchHero} />);
  }

  private switchHero(): void {
    tabHero.clear();
    void this.begin();
  }

  private showPicker(data: GameData, failed?: FailedJoin): void {
    this.show(<Picker stage={this.stage} data={data} join={(hero) => this.join(hero)} failed={failed} />);
  }
}
