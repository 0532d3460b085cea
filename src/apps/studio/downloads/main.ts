import { serveCalls, tellPage } from '../../../host/browser/calls.js';
import { pressWith } from './press.js';

serveCalls(pressWith(tellPage));
