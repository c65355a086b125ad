#!/usr/bin/env node
import './production';
import { runCommandLine } from './cli';

runCommandLine(async () => (await import('./modules.js')).MODULES);
