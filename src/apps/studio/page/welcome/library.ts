// The ways in which a case comes into a studio that has no server, and opening one that is there.
import { isSettingsFile } from '../../../../compile/load/paths.js';
import { UsageProblem } from '../../../../diagnostics/usage-problem.js';
import { nameFor, type System, starterFiles } from '../../../../edit/starter/starter.js';
import { readYaml, rewriteYaml } from '../../../../edit/yaml-text.js';
import { folderStore, mayWrite, pickFolder } from '../../../../host/browser/folder-store.js';
import { randomName, type Shelf, type Work } from '../../../../host/browser/shelf.js';
import { caseInZip } from '../../../../host/browser/zip.js';
import type { Content } from '../../../../workspace/recording.js';
import type { Store } from '../../../../workspace/store.js';
import type { Example } from '../../shell.js';
import type { Home } from '../editing/editing.js';
import { LESSON, WALK_PREFIX } from './lesson.js';

/** The start must open something, or the case would begin with an error. */
const FIRST_CARD = `---
deck: 1
---

## The scene

Players read this card first.
`;

export class Library {
  constructor(
    /** Undefined where the browser refuses storage. */
    readonly shelf: Shelf | undefined,
    private readonly edit: (home: Home) => Promise<void>,
  ) {}

  walk(): Promise<void> {
    return this.add(WALK_PREFIX + randomName(), 'The Rowing Cup', LESSON);
  }

  starter(system: System, title: string): Promise<void> {
    const files = starterFiles(system, title);
    // A starter words its title from its id, and so loses capitals and punctuation.
    for (const [path, text] of files) {
      const isTop = isSettingsFile(path, 'case') || isSettingsFile(path, 'pack');
      if (isTop) files.set(path, rewriteYaml(text, { ...readYaml(text), title }));
    }
    return this.add(randomName(), title, files);
  }

  empty(title: string): Promise<void> {
    const settings = rewriteYaml('', { format: '1', id: nameFor(title).id, title, start: { open: '1' } });
    const files = { 'case.yaml': settings, 'cards.md': FIRST_CARD };
    return this.add(randomName(), title, new Map(Object.entries(files)));
  }

  /** The designer's copy of it, if they have opened it before. */
  async example({ name, title }: Example): Promise<void> {
    const id = `example-${name}`;
    const known = await this.shelf?.find(id);
    if (known) return this.open(known);
    const response = await fetch(`examples/${name}.zip`).catch(() => undefined);
    if (!response?.ok)
      throw new UsageProblem(
        `The example “${title}” could not be fetched.`,
        'Try again when you are online.',
      );
    await this.add(id, title, caseInZip(new Uint8Array(await response.arrayBuffer())));
  }

  async zip(file: File): Promise<void> {
    await this.add(
      randomName(),
      file.name.replace(/\.zip$/i, ''),
      caseInZip(new Uint8Array(await file.arrayBuffer())),
    );
  }

  async folder(): Promise<void> {
    const folder = await pickFolder();
    if (!folder) return;
    const paths = [...(await folderStore('', folder).list()).keys()];
    if (!paths.some((path) => isSettingsFile(path, 'case') || isSettingsFile(path, 'pack')))
      throw new UsageProblem(
        `There is no case in the folder “${folder.name}”.`,
        'Pick the folder that holds case.yaml or pack.yaml.',
      );
    for (const known of (await this.shelf?.works()) ?? [])
      if (await known.folder?.isSameEntry(folder)) return this.open(known);
    const work = { id: randomName(), title: folder.name, folder };
    await this.shelf?.add(work, new Map());
    await this.open(work);
  }

  async open({ id, folder }: Pick<Work, 'id' | 'folder'>): Promise<void> {
    if (folder && !(await mayWrite(folder, navigator.userActivation?.isActive ?? false)))
      throw new UsageProblem(
        `The browser needs your leave to open the folder “${folder.name}”.`,
        'Click it under “Your cases”.',
      );
    const store = folder ? folderStore(id, folder) : this.shelf?.storeOf(id);
    if (!store) return;
    showInAddress(id);
    const onTitle = (title: string) => void this.shelf?.retitle(id, title);
    await this.edit({ store, kept: folder ? 'folder' : 'browser', hasShelf: true, onTitle });
  }

  private async add(id: string, title: string, files: ReadonlyMap<string, Content>): Promise<void> {
    const bytes = new Map(
      [...files].map(([path, one]) => [path, typeof one === 'string' ? new TextEncoder().encode(one) : one]),
    );
    const isKept = await this.shelf?.add({ id, title }, bytes).then(
      () => true,
      () => false,
    );
    if (isKept) return this.open({ id });
    await this.edit({ store: forgetfulStore(id, bytes), kept: 'nowhere', hasShelf: true });
  }
}

/** So that a reload opens it again, and the back button leads to the first page. */
function showInAddress(id: string): void {
  const search = `?work=${id}`;
  history[location.search ? 'replaceState' : 'pushState'](null, '', search + location.hash);
  addEventListener('popstate', () => location.search === search || location.reload());
}

/** For a browser that refuses storage, or is full. The page then says that nothing is kept. */
function forgetfulStore(id: string, files: Map<string, Uint8Array>): Store {
  return {
    id,
    list: async () => new Map([...files.keys()].map((path) => [path, id])),
    read: async (path) => ({ bytes: files.get(path) ?? new Uint8Array(), tag: id }),
    write: async () => ({ tag: id }),
    watch() {},
  };
}
