import { render } from 'preact';
import { inWords } from '../../../host/browser/calls.js';
import { startTheme } from '../../player/parts/theme.js';
import { setupIn } from '../shell.js';
import { BackendContext } from './backend.js';
import { Editing, EditingContext, type Home } from './editing/editing.js';
import { servedStore } from './editing/served-store.js';
import { serverBackend } from './server.js';
import { Studio } from './studio.js';
import { openWanted } from './welcome/welcome.js';

const RETRY_MS = 2000;
const setup = setupIn(document);

async function edit(home: Home): Promise<void> {
  const editing = new Editing(home);
  try {
    await editing.start();
  } catch (error) {
    render(
      <p class="notice error" role="alert">
        {inWords(error)}
      </p>,
      document.body,
    );
    editing.engine.stop('The files could not be read.');
    setTimeout(() => edit(home), RETRY_MS);
    return;
  }
  render(
    <BackendContext.Provider value={editing}>
      <EditingContext.Provider value={editing}>
        <Studio />
      </EditingContext.Provider>
    </BackendContext.Provider>,
    document.body,
  );
}

startTheme();
document.body.replaceChildren();
if (setup.mode === 'static') void openWanted(setup.examples, edit);
else if (setup.mode === 'served')
  void edit({ ...setup, store: servedStore(setup), kept: 'folder', hasShelf: false });
else {
  render(
    <BackendContext.Provider value={serverBackend()}>
      <Studio />
    </BackendContext.Provider>,
    document.body,
  );
}
