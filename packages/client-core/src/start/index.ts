import './no-eval.ts';
import '../ui/base.css';

export type { HudProps, MenuProps } from '../game/own-pieces.tsx';
export { InviteLink } from '../invite/invite-link.tsx';
export { MenuBindings } from '../menu/binding-table.tsx';
export { MenuActions } from '../menu/menu-actions.tsx';
export { MenuSettings } from '../menu/options.tsx';
export { MenuLanguage, MenuVolumes } from '../menu/sections.tsx';
export type { FirstScreenProps, JoinChoice } from '../picker/index.ts';
export { Screen, type ErrorPageProps } from '../screens/index.ts';
export type { ToastProps } from '../ui/toast.ts';
export { startPage } from './start-page.tsx';
