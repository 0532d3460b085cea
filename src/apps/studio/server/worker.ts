import { serveJobs } from '../../../host/node/thread.js';

serveJobs();
