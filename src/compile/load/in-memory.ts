import type { Sources } from '../compiled.js';

/** Sources from files in memory, by their paths in the case or pack. */
export function sourcesFrom(files: Record<string, string | Uint8Array>, root = ''): Sources {
  const contents = new Map(
    Object.entries(files).map(([path, content]) => [
      path.replaceAll('\\', '/').replace(/^\.\//, ''),
      content,
    ]),
  );
  return {
    root,
    paths: [...contents.keys()],
    read(path) {
      const content = contents.get(path);
      if (content === undefined) throw new Error('there is no such file');
      return content;
    },
  };
}
