import { Ending, connect, loadGameData, type Connection } from '@tidewake/netcode';
import type { GameData } from '@tidewake/schema';
import { render, type ComponentChild } from 'preact';
import { wantedIsland } from '../invite/wanted-island.ts';
import { joinAs, Picker, tabHero, type FailedJoin, type HeroRequest } from '../picker/index.ts';
import type { Stage } from '../stage/index.ts';
import { errorText } from '../ui/error-text.ts';
import { Failure } from '../ui/index.ts';
import { play } from './play.ts';
import { SERVER_URL } from './server-url.ts';

const url = new URL(SERVER_URL, location.href).href;

/** Takes one tab between the hero picker, the game and the pages that say why there is no game. */
export class Visit {
  constructor(
    private readonly root: HTMLElement,
    private readonly stage: Stage,
  ) {}

  /** Goes straight back to this tab's hero if it has one, and otherwise to the picker. */
  async begin(): Promise<void> {
    let data: GameData;
    try {
      data = await loadGameData(url);
    } catch (error) {
      if (error instanceof Ending) return this.showEnding(error);
      return this.show(<Failure kind="no-server" detail={errorText(error)} />);
    }

    const hero = tabHero.get();
    if (!hero) return this.showPicker(data);
    await this.join(hero).catch((error: unknown) => this.showPicker(data, { hero, error }));
  }

  private async join(hero: HeroRequest): Promise<void> {
    this.showGame(await joinAs(hero, (request) => connect({ url, ...request, island: wantedIsland() })));
  }

  private showGame(connection: Connection): void {
    this.show(null);
    const playing = play(connection, this.stage, () => void connection.leave());
    this.show(playing.features.map(({ Hud }) => Hud && <Hud />));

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

  private show(content: ComponentChild): void {
    render(content, this.root);
  }
}
