import { render } from 'preact';
import { startTheme } from '../../player/parts/theme.js';
import { Studio } from './studio.js';

startTheme();
document.body.replaceChildren();
render(<Studio />, document.body);
