// The one script of every page of a static site.
import { render } from 'preact';
import { CONTENTS_VARIABLE, type Contents, OFFLINE_FILE } from '../../../output/site/contents.js';
import { unveil } from '../../../output/veil.js';
import { steadyTaps } from '../parts/taps.js';
import { startTheme } from '../parts/theme.js';
import { Campaign } from './campaign.js';
import { noteMeanings } from './games.js';
import { QuizPage } from './quiz.js';

const contents = unveil<Contents>(Reflect.get(globalThis, CONTENTS_VARIABLE));

if (contents.page === 'table') noteMeanings(contents.id, contents.editions[0].cases);
startTheme();
steadyTaps();
document.body.replaceChildren();
render(contents.page === 'table' ? <Campaign {...contents} /> : <QuizPage {...contents} />, document.body);

// Browsers allow a worker only over HTTPS. Without it the page works as well, but needs the network to open.
if (location.protocol !== 'file:')
  navigator.serviceWorker?.register(contents.root + OFFLINE_FILE).catch(() => {});
