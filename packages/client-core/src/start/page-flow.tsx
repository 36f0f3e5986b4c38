import { Ending, type ConnectOptions } from '@tidewake/netcode';
import { connectEngine, loadGameData, type EngineConnection } from '@tidewake/netcode/internal';
import type { GameData } from '@tidewake/schema/internal';
import type { ComponentChild } from 'preact';
import { wantedRoomId } from '../invite/wanted-room.ts';
import { prepareMap } from '../models/index.ts';
import {
  AccountPicker,
  Picker,
  isBarredHero,
  joinAs,
  tabHero,
  type FailedJoin,
  type HeroRequest,
} from '../picker/index.ts';
import { Failure } from '../screens/index.ts';
import { SERVER_URL } from '../server-url.ts';
import { showInk } from '../stage/hero-look.ts';
import type { EngineStage } from '../stage/index.ts';
import { errorText } from '../ui/error-text.ts';
import type { PageSetup } from './page-setup.ts';
import { play } from './play.tsx';

const url = new URL(SERVER_URL, location.href).href;

/** Takes one tab between the hero picker, the game and the pages that say why there is no game. */
export class PageFlow {
  private isSignedIn = false;

  constructor(
    private readonly show: (content: ComponentChild) => void,
    private readonly stage: EngineStage,
    private readonly setup: PageSetup,
  ) {}

  /** Goes straight to the account's hero or back to this tab's, if there is one, and otherwise to a picker. */
  async begin(): Promise<void> {
    let data: GameData;
    try {
      data = await loadGameData(url, this.setup.features);
    } catch (error) {
      if (error instanceof Ending) return this.showEnding(error);
      return this.show(<Failure kind="no-server" detail={errorText(error)} />);
    }

    showInk(data.world.heroOutline);
    try {
      this.isSignedIn = Boolean(await this.setup.token?.());
      await (this.isSignedIn ? this.beginSignedIn(data) : this.beginAsGuest(data));
    } catch (error) {
      this.showEnding(error instanceof Ending ? error : new Ending('refused', errorText(error)));
    }
  }

  private async beginAsGuest(data: GameData): Promise<void> {
    const join = async (hero: HeroRequest) => {
      try {
        this.showGame(await joinAs(hero, (request) => this.connect(request)));
      } catch (error) {
        if (!(error instanceof Ending && isBarredHero({ hero, error }))) throw error;
        this.showEnding(error);
      }
    };
    const showPicker = (failed?: FailedJoin) =>
      this.show(<Picker renderer={this.stage.renderer} data={data} join={join} failed={failed} />);

    const hero = tabHero.get();
    if (!hero) return showPicker();
    await join(hero).catch((error: unknown) => showPicker({ hero, error }));
  }

  private async beginSignedIn(data: GameData): Promise<void> {
    tabHero.clear();
    const join = async (hero: Pick<ConnectOptions, 'body' | 'create'>) =>
      this.showGame(await this.connect({ ...hero, token: this.setup.token }));

    await join({ create: false }).catch((error: unknown) => {
      if (!(error instanceof Ending && error.reason === 'unknown')) throw error;
      this.show(<AccountPicker renderer={this.stage.renderer} data={data} join={(body) => join({ body })} />);
    });
  }

  private connect(hero: Omit<ConnectOptions, 'url'>): Promise<EngineConnection> {
    return connectEngine({ url, ...hero, island: wantedRoomId(), features: this.setup.features, prepareMap });
  }

  private showGame(connection: EngineConnection): void {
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
    if (reason === 'left' && !this.isSignedIn) return this.switchHero();
    // The next join fails the same way, and the picker then offers what can be done.
    if (reason === 'unknown') return void this.begin();
    const detail = reason === 'refused' || reason === 'removed' ? message : undefined;
    const onSwitchHero = reason === 'outdated' || this.isSignedIn ? undefined : () => this.switchHero();
    const hero = reason === 'removed' ? tabHero.get()?.name : undefined;
    this.show(<Failure kind={reason} hero={hero} detail={detail} onSwitchHero={onSwitchHero} />);
  }

  private switchHero(): void {
    tabHero.clear();
    void this.begin();
  }
}
