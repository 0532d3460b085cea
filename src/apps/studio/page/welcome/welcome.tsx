// The first page of a studio that has no server: the designer's cases, and the ways to start one.
import { render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { STARTERS, type System } from '../../../../edit/starter/starter.js';
import { inWords } from '../../../../host/browser/calls.js';
import { canOpenFolders } from '../../../../host/browser/folder-store.js';
import { Shelf, type Work } from '../../../../host/browser/shelf.js';
import { Icon } from '../../../player/parts/icon.js';
import { ThemeSwitch } from '../../../player/parts/theme.js';
import type { Example } from '../../shell.js';
import type { Home } from '../editing/editing.js';
import { Tool } from '../parts.js';
import { Prompt } from '../prompt.js';
import { Library } from './library.js';

/** Opens the case that the address names, or else the first page. */
export async function openWanted(examples: Example[], edit: (home: Home) => Promise<void>): Promise<void> {
  const library = new Library(await Shelf.open(), (home) => edit(home).then(keepOffline));
  const wanted = new URLSearchParams(location.search);
  let problem = '';
  try {
    if (location.protocol === 'file:')
      throw new Error(
        'Browsers do not run the studio from a disk. Upload this folder to a web host, or use “casewright dev”.',
      );
    const example = examples.find(({ name }) => name === wanted.get('example'));
    const work = await library.shelf?.find(wanted.get('work') ?? '');
    if (example) return await library.example(example);
    if (work) return await library.open(work);
    if (wanted.has('example'))
      problem = `There is no example “${wanted.get('example')}”. Those that there are stand below.`;
    if (wanted.has('work'))
      problem =
        'This browser does not have that case. A case stays in the browser that wrote it, and travels as a zip.';
  } catch (error) {
    problem = inWords(error);
  }
  render(<Welcome library={library} examples={examples} firstProblem={problem} />, document.body);
  keepOffline();
}

function keepOffline(): void {
  navigator.serviceWorker?.register('offline.js').catch(() => {});
}

function Welcome({
  library,
  examples,
  firstProblem,
}: {
  library: Library;
  examples: Example[];
  firstProblem: string;
}) {
  const [problem, setProblem] = useState(firstProblem);
  const [works, setWorks] = useState<Work[]>([]);
  const [starting, setStarting] = useState<System | 'empty'>();
  const [removing, setRemoving] = useState<Work>();
  const attempt = (opening: Promise<unknown>) => opening.catch((error) => setProblem(inWords(error)));
  useEffect(() => void library.shelf?.works().then(setWorks), [removing]);
  const openZip = (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (file) attempt(library.zip(file)).finally(() => Object.assign(input, { value: '' }));
  };
  return (
    <main class="welcome">
      <header>
        <span class="brand">Casewright</span>
        <ThemeSwitch label="Switch between light and dark" />
      </header>
      <h1>Write a detective card game, and know that it can be solved.</h1>
      <p class="lead">
        Write the cards, play them, and print them. As you type, Casewright proves which cards players can
        reach, and finds the moves that would leave them stuck. Your case never leaves your computer.
      </p>
      <div class="buttons">
        <button
          type="button"
          class={works.length === 0 ? 'primary' : undefined}
          onClick={() => attempt(library.walk())}
        >
          <Icon name="play" /> Take the three-minute tour
        </button>
        <label class="file-button large">
          <Icon name="upload" /> Open a zip
          <input type="file" accept=".zip" onChange={(event) => openZip(event.currentTarget)} />
        </label>
        {canOpenFolders() && (
          <button type="button" onClick={() => attempt(library.folder())}>
            Open a folder
          </button>
        )}
      </div>
      <div role="alert">{problem && <p class="notice error">{problem}</p>}</div>
      {works.length > 0 && <h2>Your cases</h2>}
      <ul class="tiles">
        {works.map((work) => (
          <Tile
            title={work.title}
            about={whereKept(work)}
            onOpen={() => attempt(library.open(work))}
            onRemove={() => setRemoving(work)}
          />
        ))}
      </ul>
      <h2>Start a case</h2>
      <ul class="tiles">
        {Object.entries(STARTERS).map(([system, { title, about }]) => (
          <Tile title={title} about={about} onOpen={() => setStarting(system as System)} />
        ))}
        <Tile title="Empty" about="One card, and the rest is yours." onOpen={() => setStarting('empty')} />
      </ul>
      <h2>Look into an example</h2>
      <ul class="tiles">
        {examples.map((example) => (
          <Tile
            title={example.title}
            about={example.about}
            onOpen={() => attempt(library.example(example))}
          />
        ))}
      </ul>
      {starting && (
        <Prompt
          title="Start a case"
          action="Start"
          onClose={() => setStarting(undefined)}
          onSubmit={({ title = '' }) =>
            starting === 'empty' ? library.empty(title.trim()) : library.starter(starting, title.trim())
          }
        >
          <label>
            Title
            <input type="text" name="title" required pattern=".*\S.*" autocomplete="off" />
          </label>
          {starting !== 'empty' && (
            <p class="hint">It begins as a small mystery that works, for you to rewrite card by card.</p>
          )}
        </Prompt>
      )}
      {removing && (
        <Prompt
          title={`Remove “${removing.title}”?`}
          action={removing.folder ? 'Remove it from the list' : 'Delete it for good'}
          onClose={() => setRemoving(undefined)}
          onSubmit={() => library.shelf?.remove(removing.id)}
        >
          <p>
            {removing.folder
              ? 'Its folder stays as it is.'
              : 'This cannot be undone. To keep a copy, open it and download a zip first.'}
          </p>
        </Prompt>
      )}
    </main>
  );
}

function whereKept({ folder, changed }: Work): string {
  if (folder) return `In your folder “${folder.name}”`;
  return `In this browser. Changed ${new Date(changed).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })}`;
}

function Tile({
  title,
  about,
  onOpen,
  onRemove,
}: {
  title: string;
  about: string;
  onOpen(): void;
  onRemove?(): void;
}) {
  return (
    <li>
      <button type="button" class="tile" onClick={onOpen}>
        <strong dir="auto">{title}</strong>
        <span class="hint">{about}</span>
      </button>
      {onRemove && <Tool icon="close" label={`Remove ${title}`} onClick={onRemove} />}
    </li>
  );
}
