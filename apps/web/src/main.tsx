import { reportWebVitals, start } from '@site/engine/browser';
import app from './app';

start(app);
void reportWebVitals();
