// The page of a game that has its own version of each piece, or none. It uses only public names.
import {
  InviteLink,
  MenuActions,
  MenuBindings,
  MenuSettings,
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
    invite: { link: async (roomId) => `https://portal.example/${roomId}`, room: async () => 'closed' },
    ErrorPage: ({ kind, actions }) => <h1>Own {`${kind}: ${actions[0]?.label}`}</h1>,
    Menu: ({ close }) => (
      <Panel title="Own menu" onClose={close}>
        <InviteLink />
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
  bare: {
    Menu: null,
    // There is no such room, which a toast would say.
    invite: { room: () => 'closed' },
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
