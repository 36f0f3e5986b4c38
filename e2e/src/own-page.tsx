// The page of a game that has its own version of each piece, or none. It uses only public names.
import {
  InviteLink,
  MenuActions,
  MenuBindings,
  MenuSettings,
  Screen,
  startPage,
  type HudProps,
} from '@tidewake/client-core/start';
import { Panel } from '@tidewake/client-core/ui';

function Broken(): never {
  throw new Error('Broken on purpose');
}

const TouchButtons = ({ buttons }: HudProps<'TouchButtons'>) =>
  buttons.map(({ action, title, attributes }) => (
    <button key={action} {...attributes}>
      Own {title}
    </button>
  ));

const PAGES: Record<string, Omit<Parameters<typeof startPage>[0], 'features'>> = {
  own: {
    lens: { fovY: 1.25 },
    invite: { link: async (code) => `https://portal.example/${code}`, room: async () => 'BBBBBB' },
    ErrorPage: ({ kind, actions }) => (
      <>
        <h1>Own {`${kind}: ${actions[0]?.label}`}</h1>
        {actions.slice(1).map(({ label, run }) => (
          <button key={label} onClick={run}>
            {label}
          </button>
        ))}
      </>
    ),
    Menu: ({ close, changeRoom }) => (
      <Panel title="Own menu" onClose={close}>
        <InviteLink />
        <button onClick={() => void changeRoom('new')}>Own private room</button>
        <MenuSettings />
        <MenuBindings device="keyboard" />
        <MenuActions close={close} />
      </Panel>
    ),
    hud: {
      Health: ({ health, maxHealth }) => <p>Own health {`${health}/${maxHealth}`}</p>,
      NameTag: ({ name, health }) => <p>Own tag {`${name} ${health}`}</p>,
      Toast: ({ text }) => <p>Own toast: {text}</p>,
      Fallen: ({ life }) => <p>Own {life}</p>,
      MenuButton: Broken,
      TouchButtons,
    },
  },
  first: {
    FirstScreen: ({ join, room, RoomChoice }) => (
      <Screen>
        <p>Own room {room}</p>
        <RoomChoice />
        <button class="primary" onClick={() => join()}>
          Play
        </button>
        <button onClick={() => join({ room: 'new' })}>Own private room</button>
      </Screen>
    ),
  },
  bare: {
    Menu: null,
    hud: {
      Health: null,
      PlayerList: null,
      Ping: null,
      NameTag: null,
      Toast: null,
      CameraButton: null,
      BagButton: null,
    },
  },
};

startPage({ features: {}, ...PAGES[new URLSearchParams(location.search).get('page')!] });
