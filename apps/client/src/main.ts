import { startPage } from '@tidewake/client-core/start';
import { features } from './features.ts';
import { Loading, TitleArt } from './title-art.tsx';
import './theme.css';

startPage({ features, TitleArt, Loading });
