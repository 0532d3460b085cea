// Zip files, which carry a case between the browser and a disk.
import { strToU8, unzipSync, zipSync } from 'fflate';
import { isSettingsFile } from '../../compile/load/paths.js';
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import type { Content } from '../../workspace/recording.js';

const MOST_FILES = 5000;
const MOST_BYTES = 500_000_000;
/** What systems and other programs leave in a folder. */
const LITTER = /(?:^|\/)(?:__MACOSX|\.git|node_modules|\.DS_Store|Thumbs\.db)(?:\/|$)/;
const PACKED_ALREADY = /\.(?:png|jpe?g|gif|webp|pdf)$/i;

export function zipOf(files: ReadonlyMap<string, Content>): Uint8Array {
  const entries = [...files].map(([path, content]) => [
    path,
    [typeof content === 'string' ? strToU8(content) : content, { level: PACKED_ALREADY.test(path) ? 0 : 6 }],
  ]);
  return zipSync(Object.fromEntries(entries));
}

/** The files of the case or pack in a zip, by their paths in its folder, however deep that lies. */
export function caseInZip(zip: Uint8Array): Map<string, Uint8Array> {
  const files = Object.entries(unpack(zip)).map(
    ([path, bytes]) => [path.replaceAll('\\', '/'), bytes] as const,
  );
  const folders = files.flatMap(([path]) => {
    const name = path.slice(path.lastIndexOf('/') + 1);
    return isSettingsFile(name, 'case') || isSettingsFile(name, 'pack') ? path.slice(0, -name.length) : [];
  });
  const [root] = folders.sort((a, b) => a.length - b.length);
  if (root === undefined)
    throw new UsageProblem(
      'There is no case in this zip.',
      'Zip the folder that holds case.yaml or pack.yaml.',
    );
  if (folders.some((folder) => !folder.startsWith(root)))
    throw new UsageProblem(
      'This zip holds several cases, and no pack.yaml above them.',
      'Zip one of their folders.',
    );
  const inside = files.filter(([path]) => path.startsWith(root) && !path.split('/').includes('..'));
  return new Map(inside.map(([path, bytes]) => [path.slice(root.length), bytes]));
}

function unpack(zip: Uint8Array): Record<string, Uint8Array> {
  let [count, size] = [0, 0];
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (/[\\/]$/.test(name) || LITTER.test(name)) return false;
    size += originalSize;
    if (++count <= MOST_FILES && size <= MOST_BYTES) return true;
    throw new UsageProblem('This zip holds over 5,000 files or 500 MB.', 'Zip only the folder of the case.');
  };
  try {
    return unzipSync(zip, { filter });
  } catch (error) {
    if (error instanceof UsageProblem) throw error;
    throw new UsageProblem(
      'This file is not a zip, or it is damaged or has a password.',
      'Zip the folder again.',
    );
  }
}
