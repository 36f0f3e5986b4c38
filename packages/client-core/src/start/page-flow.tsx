import { Ending, type ConnectOptions } from '@tidewake/netcode';
import { connectEngine, loadGameData, type EngineConnection } from '@tidewake/netcode/internal';
import type { GameData } from '@tidewake/schema/internal';
import type { ComponentChild } from 'preact';
import { wantedRoomId } from '../invite/wanted-room.ts';
import { prepareMap } from '../models/index.ts';
import {
  AccountPicker,
  OwnFirstScreen,
  Picker,
  heroRequestFor,
  isBarredHero,
  isUnknownHero,
  joinAs,
  joinAsGuest,
  randomBody,
  savedHeroes,
  tabHero,
  takeGuestSeat,
  type CheckedChoice,
  type FailedJoin,
  type GuestSeat,
  type HeroRequest,
  type SavedHero,
} from '../picker/index.ts';
import { Failure } from '../screens/index.ts';
import { SERVER_URL } from '../server-url.ts';
import { showInk } from '../stage/hero-look.ts';
import type { EngineStage } from '../stage/index.ts';
import { errorText } from '../ui/error-text.ts';
import type { PageSetup } from './page-setup.ts';
import { play } from './play.tsx';

const url = new URL(SERVER_URL, location.href).href;

/** Takes one tab between the first screen, the game and the pages that say why there is no game. */
export class PageFlow {
  private isSignedIn = false;
  private hasGuests = false;
  private seat: GuestSeat | undefined;

  constructor(
    private readonly show: (content: ComponentChild) => void,
    private readonly stage: EngineStage,
    private readonly setup: PageSetup,
  ) {}

  /** Goes straight to the account's hero or back to this tab's, if there is one, and otherwise to the first screen. */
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
      this.hasGuests = data.world.entry === 'guest';
      if (this.hasGuests) await this.beginAsGuest(data);
      else await (this.isSignedIn ? this.beginSignedIn(data) : this.beginWithKey(data));
    } catch (error) {
      if (error instanceof Ending) this.showEnding(error);
      else this.showFailure(<Failure kind="refused" detail={errorText(error)} />);
    }
  }

  /** The token goes along, since the game's sign-in decides whether the player is a guest. */
  private async beginAsGuest(data: GameData): Promise<void> {
    const { key } = (this.seat ??= await takeGuestSeat());
    const join = async ({ name, body }: Pick<CheckedChoice, 'name' | 'body'>) => {
      const request = { key, name, body, hasToken: this.isSignedIn };
      try {
        this.showGame(
          await joinAsGuest(request, (hero) => this.connect({ ...hero, token: this.setup.token })),
        );
      } catch (error) {
        if (!(error instanceof Ending) || error.reason === 'refused') throw error;
        this.showEnding(error);
      }
    };
    const joinAtOnce = () => join({ name: undefined, body: randomBody(data.items) });
    if (!this.setup.FirstScreen) return joinAtOnce();

    const saved = savedHeroes.get(key);
    const showFirstScreen = (failure?: unknown) =>
      this.showOwnFirstScreen(data, saved ? [saved] : [], join, failure);
    if (tabHero.get()?.key === key) await joinAtOnce().catch(showFirstScreen);
    else showFirstScreen();
  }

  private async beginWithKey(data: GameData): Promise<void> {
    const join = async (hero: HeroRequest) => {
      try {
        this.showGame(await joinAs(hero, (request) => this.connect(request)));
      } catch (error) {
        if (!(error instanceof Ending && isBarredHero({ hero, error }))) throw error;
        this.showEnding(error);
      }
    };
    const showPicker = (failed?: FailedJoin) =>
      this.setup.FirstScreen
        ? this.showOwnFirstScreen(
            data,
            savedHeroes.list(),
            (choice) => join(heroRequestFor(choice)),
            failed?.error,
          )
        : this.show(<Picker renderer={this.stage.renderer} data={data} join={join} failed={failed} />);

    const hero = tabHero.get();
    if (!hero) return showPicker();
    await join(hero).catch((error: unknown) => showPicker({ hero, error }));
  }

  private async beginSignedIn(data: GameData): Promise<void> {
    tabHero.clear();
    const join = async (hero: Pick<ConnectOptions, 'body' | 'create'>) =>
      this.showGame(await this.connect({ ...hero, token: this.setup.token }));

    await join({ create: false }).catch((error: unknown) => {
      if (!isUnknownHero(error)) throw error;
      if (this.setup.FirstScreen) return this.showOwnFirstScreen(data, [], ({ body }) => join({ body }));
      this.show(<AccountPicker renderer={this.stage.renderer} data={data} join={(body) => join({ body })} />);
    });
  }

  private showOwnFirstScreen(
    { items }: GameData,
    heroes: readonly SavedHero[],
    join: (choice: CheckedChoice) => Promise<void>,
    failure?: unknown,
  ): void {
    const { isSignedIn, stage, setup } = this;
    this.show(
      <OwnFirstScreen
        Given={setup.FirstScreen!}
        renderer={stage.renderer}
        {...{ items, heroes, isSignedIn, join, failure }}
      />,
    );
  }

  private connect(hero: Omit<ConnectOptions, 'url'>): Promise<EngineConnection> {
    return connectEngine({ url, ...hero, room: wantedRoomId(), features: this.setup.features, prepareMap });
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

  private showEnding(ending: Ending): void {
    const { reason } = ending;
    const hasPicker = !this.hasGuests && !this.isSignedIn;
    if (reason === 'left' && (hasPicker || (this.hasGuests && this.setup.FirstScreen)))
      return this.switchHero();
    if (reason === 'unknown') {
      // The next join makes a guest anew. For any other hero it fails the same way, and the picker offers what can be done.
      this.leaveSeat();
      return void this.begin();
    }
    if (reason === 'no-room' || reason === 'full' || reason === 'denied' || reason === 'closed')
      return this.showFailure(<Failure kind="refused" detail={errorText(ending)} />);
    const detail = reason === 'refused' || reason === 'removed' ? errorText(ending) : undefined;
    const onSwitchHero = reason === 'outdated' || !hasPicker ? undefined : () => this.switchHero();
    const hero = reason === 'removed' ? tabHero.get()?.name : undefined;
    this.showFailure(<Failure kind={reason} hero={hero} detail={detail} onSwitchHero={onSwitchHero} />);
  }

  /** The next tab gets the same guest, and not a new one who is free of their ban. */
  private showFailure(page: ComponentChild): void {
    this.leaveSeat();
    this.show(page);
  }

  private leaveSeat(): void {
    this.seat?.release();
    this.seat = undefined;
  }

  private switchHero(): void {
    tabHero.clear();
    void this.begin();
  }
}
