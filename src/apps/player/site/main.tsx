// The one script of every page of a static site.
import { render } from 'preact';
import { CONTENTS_VARIABLE, type Contents } from '../../../output/site/contents.js';
import { unveil } from '../../../output/veil.js';
import { startTheme } from '../parts/theme.js';
import { Campaign } from './campaign.js';
import { AnswerPage, QuestionPage } from './quiz.js';

const contents = unveil<Contents>(Reflect.get(globalThis, CONTENTS_VARIABLE));

startTheme();
document.body.replaceChildren();
if (contents.page === 'table') render(<Campaign {...contents} />, document.body);
if (contents.page === 'questions') render(<QuestionPage {...contents} />, document.body);
if (contents.page === 'answers') render(<AnswerPage {...contents} />, document.body);
