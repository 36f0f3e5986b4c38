import './no-eval.ts';

export { startPage } from './start-page.tsx';
