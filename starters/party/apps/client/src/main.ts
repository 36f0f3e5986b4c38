import { startPage } from '@tidewake/client-core/start';
import { features } from './features.ts';
import { Fallen, FirstScreen, Health, TitleArt } from './pieces.tsx';
import './theme.css';

startPage({ features, TitleArt, FirstScreen, hud: { Health, Fallen, Ping: null } });
