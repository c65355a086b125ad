import { createRoot } from 'react-dom/client';
import { App } from './app';

const root = document.getElementById('table');
if (root) createRoot(root).render(<App />);
