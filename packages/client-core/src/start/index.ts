import './no-eval.ts';
import '../ui/base.css';

export { startPage } from './start-page.tsx';
