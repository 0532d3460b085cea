// The studio as plain files for any web host.
import { type Content, digest } from '../../workspace/recording.js';
import { studioPage } from './shell.js';

/** What only PDFs, pictures, themes and bundles need. */
const LARGE = /^(?:print\/|downloads\/|licences\.txt$)/;

/** `built` are the files that the build made for it. */
export function staticStudio(built: ReadonlyMap<string, Uint8Array>): Map<string, Content> {
  const textOf = (name: string) => new TextDecoder().decode(built.get(name));
  const files = new Map<string, Content>(built);
  files.set('index.html', studioPage({ mode: 'static', examples: JSON.parse(textOf('examples.json')) }));
  files.delete('examples.json');
  const names = [...files.keys()].filter((name) => name !== 'offline.js');
  const offline = {
    version: digest([...files.values()].map(digest).join()),
    first: names.filter((name) => !LARGE.test(name)),
    later: names.filter((name) => LARGE.test(name)),
  };
  return files.set('offline.js', `const OFFLINE = ${JSON.stringify(offline)};\n${textOf('offline.js')}`);
}
