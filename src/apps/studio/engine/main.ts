// The page's engine, which starts this same file again to prove in the background.
import { serveCalls, tellPage } from '../../../host/browser/calls.js';
import { BrowserHost, serveJobsIfThread } from '../../../host/browser/host.js';
import { engineOn } from './engine.js';

if (!serveJobsIfThread()) serveCalls(engineOn(new BrowserHost(), tellPage));
