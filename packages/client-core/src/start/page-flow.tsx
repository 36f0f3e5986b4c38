import { Ending, type ConnectOptions } from '@tidewake/netcode';
import {
  connectEngine,
  loadGameData,
  type EngineConnectOptions,
  type EngineConnection,
} from '@tidewake/netcode/internal';
import type { GameData } from '@tidewake/schema/internal';
import type { ComponentChild } from 'preact';
import {
  ChangeRoomContext,
  RoomChange,
  RoomFailure,
  chooseRoom,
  forgetPublicRoom,
  isRoomEnding,
  joinWantedRoom,
  wantedRoom,
} from '../invite/index.ts';
import { prepareMap } from '../models/index.ts';
import {
  OwnFirstScreen,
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
import type * as PickerScreens from '../picker/screens.ts';
import { Failure, Loading } from '../screens/index.ts';
import { SERVER_URL } from '../server-url.ts';
import { showInk } from '../stage/hero-look.ts';
import type { EngineStage } from '../stage/index.ts';
import { errorText } from '../ui/error-text.ts';
import { toast } from '../ui/toast.ts';
import type { PageSetup } from './page-setup.ts';
import { play } from './play.tsx';

const url = new URL(SERVER_URL, location.href).href;

type HeroOptions = Omit<EngineConnectOptions, 'url'>;

/** Takes one tab between the first screen, the game and the pages that say why there is no game. */
export class PageFlow {
  private isSignedIn = false;
  private hasGuests = false;
  private hasPrivateRooms = false;
  private seat: GuestSeat | undefined;
  /** Who joined last. A change of room joins as them again. */
  private hero: HeroOptions = {};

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
      if (data.items.items.length > 0) await import('../hero/shapes/costumes.ts');
    } catch (error) {
      if (error instanceof Ending) return this.showEnding(error);
      return this.show(<Failure kind="no-server" detail={errorText(error)} />);
    }

    showInk(data.world.heroOutline);
    this.hasPrivateRooms = data.world.privateRooms;
    try {
      this.isSignedIn = Boolean(await this.setup.token?.());
      this.hasGuests = data.world.entry === 'guest';
      if (this.hasGuests) await this.beginAsGuest(data);
      else await (this.isSignedIn ? this.beginSignedIn(data) : this.beginWithKey(data));
    } catch (error) {
      this.showFailedJoin(error);
    }
  }

  /** The token goes along, since the game's sign-in decides whether the player is a guest. */
  private async beginAsGuest(data: GameData): Promise<void> {
    const { key } = (this.seat ??= await takeGuestSeat());
    const join = async ({ name, body }: Pick<CheckedChoice, 'name' | 'body'>) => {
      const request = { key, name, body, hasToken: this.isSignedIn };
      await this.enter(
        () => joinAsGuest(request, (hero) => this.connect({ ...hero, token: this.setup.token })),
        (error) => (isForFirstScreen(error) ? showFirstScreen(error) : this.showFailedJoin(error)),
      ).catch((error: unknown) => {
        if (isForFirstScreen(error)) throw error;
        this.showFailedJoin(error);
      });
    };
    const isForFirstScreen = (error: unknown) =>
      this.setup.FirstScreen && (!(error instanceof Ending) || error.reason === 'refused');
    const joinAtOnce = () => join({ name: undefined, body: randomBody(data.items) });
    if (!this.setup.FirstScreen) return joinAtOnce();

    const saved = savedHeroes.get(key);
    const showFirstScreen = (failure?: unknown) =>
      this.showOwnFirstScreen(data, saved ? [saved] : [], join, failure);
    if (tabHero.get()?.key === key) await joinAtOnce().catch(showFirstScreen);
    else showFirstScreen();
  }

  private async beginWithKey(data: GameData): Promise<void> {
    const join = (hero: HeroRequest): Promise<void> =>
      this.enter(
        () => joinAs(hero, (request) => this.connect(request)),
        (error) => (isBarredHero({ hero, error }) ? this.showFailedJoin(error) : showPicker({ hero, error })),
      ).catch((error: unknown) => {
        if (!isBarredHero({ hero, error })) throw error;
        this.showFailedJoin(error);
      });
    const showPicker = (failed?: FailedJoin) =>
      this.setup.FirstScreen
        ? this.showOwnFirstScreen(
            data,
            savedHeroes.list(),
            (choice) => join(heroRequestFor(choice)),
            failed?.error,
          )
        : this.showPickerScreen(({ Picker }) => (
            <Picker renderer={this.stage.renderer} data={data} join={join} failed={failed} />
          ));

    const hero = tabHero.get();
    if (!hero) return showPicker();
    await join(hero).catch((error: unknown) => showPicker({ hero, error }));
  }

  private async beginSignedIn(data: GameData): Promise<void> {
    tabHero.clear();
    const join = (hero: Pick<ConnectOptions, 'body' | 'create'>): Promise<void> =>
      this.enter(() => this.connect({ ...hero, token: this.setup.token }), showFailed);
    const showFailed = (error: unknown) => {
      if (!isUnknownHero(error)) return this.showFailedJoin(error);
      if (this.setup.FirstScreen) return this.showOwnFirstScreen(data, [], ({ body }) => join({ body }));
      this.showPickerScreen(({ AccountPicker }) => (
        <AccountPicker renderer={this.stage.renderer} data={data} join={(body) => join({ body })} />
      ));
    };
    await join({ create: false }).catch(showFailed);
  }

  private showPickerScreen(view: (screens: typeof PickerScreens) => ComponentChild): void {
    forgetPublicRoom();
    void import('../picker/screens.ts').then(
      (screens) => this.show(view(screens)),
      (error: unknown) => this.showFailure(<Failure kind="no-server" detail={errorText(error)} />),
    );
  }

  private showOwnFirstScreen(
    { items }: GameData,
    heroes: readonly SavedHero[],
    join: (choice: CheckedChoice) => Promise<void>,
    failure?: unknown,
  ): void {
    forgetPublicRoom();
    const { isSignedIn, hasPrivateRooms, stage, setup } = this;
    this.show(
      <OwnFirstScreen
        Given={setup.FirstScreen!}
        renderer={stage.renderer}
        {...{ items, heroes, isSignedIn, hasPrivateRooms, join, failure }}
      />,
    );
  }

  /**
   * Joins and plays. If the room turns the player away, an error page offers the same join again, there or elsewhere.
   * The caller's screen is gone by then, so what fails from there on goes to `showLaterFailure`.
   */
  private async enter(
    join: () => Promise<EngineConnection>,
    showLaterFailure: (error: unknown) => void,
  ): Promise<void> {
    try {
      this.showGame(await join());
    } catch (error) {
      if (!isRoomEnding(error)) throw error;
      this.showRoomFailure(error, () => this.enter(join, showLaterFailure).catch(showLaterFailure));
    }
  }

  private connect(hero: HeroOptions): Promise<EngineConnection> {
    this.hero = hero;
    return joinWantedRoom((asked) => this.connectTo(asked));
  }

  private connectTo(options: HeroOptions): Promise<EngineConnection> {
    return connectEngine({ url, ...this.hero, ...options, features: this.setup.features, prepareMap });
  }

  private showGame(connection: EngineConnection): void {
    this.show(null);
    const playing = play(connection, this.stage, this.setup, () => void connection.leave());
    const change = new RoomChange(connection, {
      connect: (options) => this.connectTo({ ...options, create: false }),
      onArrived: (next) => {
        chooseRoom(next.roomCode);
        this.showGame(next);
      },
      onStranded: (error) => void this.begin().then(() => toast(errorText(error))),
    });
    this.show(
      <ChangeRoomContext.Provider value={change.start}>
        <playing.Hud />
      </ChangeRoomContext.Provider>,
    );

    connection.onEnd((ending) => {
      this.show(null);
      playing.stop();
      if (change.hasLeft) return this.show(<Loading />);
      // A developer who has just edited the rules wants to see them, not to be asked.
      if (ending.reason === 'outdated' && connection.data.dev) location.reload();
      else this.showEnding(ending);
    });
  }

  private showFailedJoin(error: unknown): void {
    if (error instanceof Ending) this.showEnding(error);
    else if (wantedRoom()) this.showRoomFailure(error, () => this.begin());
    else this.showFailure(<Failure kind="refused" detail={errorText(error)} />);
  }

  private showRoomFailure(error: unknown, retry: () => Promise<void>): void {
    const join = () => {
      this.show(<Loading />);
      void retry();
    };
    this.show(<RoomFailure error={error} hasPrivateRooms={this.hasPrivateRooms} join={join} />);
  }

  private showEnding(ending: Ending): void {
    const { reason } = ending;
    if (reason === 'left') forgetPublicRoom();
    if (isRoomEnding(ending) || (reason === 'refused' && wantedRoom()))
      return this.showRoomFailure(ending, () => this.begin());
    const hasPicker = !this.hasGuests && !this.isSignedIn;
    if (reason === 'left' && (hasPicker || (this.hasGuests && this.setup.FirstScreen)))
      return this.switchHero();
    if (reason === 'unknown') {
      // The next join makes a guest anew. For any other hero it fails the same way, and the picker offers what can be done.
      this.leaveSeat();
      // A first screen that stayed on show would still be joining.
      this.show(<Loading />);
      return void this.begin();
    }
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
