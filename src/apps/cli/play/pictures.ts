// A terminal cannot show a picture, and a picture can be a clue. So cards name the file to open.
import { isPicture, join } from '../../../compile/load/paths.js';
import { describePicture } from '../../../compile/load/picture-format.js';
import { withoutMetadata } from '../../../compile/load/picture-metadata.js';
import { findProjects } from '../../../host/node/find.js';
import { readSources } from '../../../host/node/read.js';
import type { Case } from '../../../model/bundle.js';

type Assets = ReadonlyMap<string, Uint8Array>;

const PICTURE_KEYS = new Set(['image', 'frontImage', 'src']);

/** The same cases, with each picture's path from the working folder in place of its path in the bundle. */
export function withPictureFiles(cases: Case[], assets: Assets, path = '.'): Case[] {
  if (assets.size === 0) return cases;
  const files = filesOf(assets, path);
  const replace = (key: string, value: unknown) =>
    (PICTURE_KEYS.has(key) && typeof value === 'string' && files.get(value)) || value;
  return JSON.parse(JSON.stringify(cases, replace));
}

/** The bundle knows a picture only by its content. */
function filesOf(assets: Assets, path: string): Map<string, string> {
  const files = new Map<string, string>();
  for (const sources of findProjects([path]).map(readSources)) {
    for (const file of sources.paths.filter(isPicture)) {
      const bytes = readable(() => asPublished(Buffer.from(sources.read(file))));
      const [asset] = [...assets].find(([, content]) => bytes?.equals(content)) ?? [];
      if (asset !== undefined && !files.has(asset)) files.set(asset, join(sources.root, file));
    }
  }
  return files;
}

function asPublished(bytes: Buffer): Buffer {
  const facts = describePicture(bytes);
  return facts ? Buffer.from(withoutMetadata(bytes, facts)) : bytes;
}

/** The compiler has read every picture that a card names, so one that fails here is not needed. */
function readable(read: () => Buffer): Buffer | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
