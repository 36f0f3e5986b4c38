import './no-eval.ts';
import '../ui/theme.css';

export { startPage } from './start-page.tsx';
