import { createRoot } from 'react-dom/client';
import { App } from './app';
import { ignoreSecondTaps } from './data/second-taps';

ignoreSecondTaps();
const root = document.getElementById('table');
if (root) createRoot(root).render(<App />);
