// The studio as plain files for any web host.
import { type Content, digest } from '../../workspace/recording.js';
import { studioPage } from './shell.js';

/** What only downloads, printed previews and the themes' fonts need. */
const LATER = /^(?:print\/|downloads|site\.|licences\.txt$)/;

/** `built` are the files that the build made for it. */
export function staticStudio(built: ReadonlyMap<string, Uint8Array>): Map<string, Content> {
  const textOf = (name: string) => new TextDecoder().decode(built.get(name));
  const files = new Map<string, Content>(built);
  files.delete('examples.json');
  files.delete('offline.js');
  const later = [...files.keys()].filter((name) => LATER.test(name));
  files.set(
    'index.html',
    studioPage({ mode: 'static', examples: JSON.parse(textOf('examples.json')), later }),
  );
  const offline = {
    version: digest([...files.values()].map(digest).join()),
    first: [...files.keys()].filter((name) => !LATER.test(name)),
    later,
  };
  return files.set('offline.js', `const OFFLINE = ${JSON.stringify(offline)};\n${textOf('offline.js')}`);
}
