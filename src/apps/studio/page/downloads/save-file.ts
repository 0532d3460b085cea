import { zipOf } from '../../../../host/browser/zip.js';
import { idFor } from '../../../../parse/names.js';
import type { Content } from '../../../../workspace/recording.js';
import type { Editing } from '../editing/editing.js';

/** The browser has begun the download long before this. */
const KEEP_MS = 60_000;

export function saveFile(name: string, bytes: Content): void {
  const type = name.endsWith('.pdf') ? 'application/pdf' : 'application/zip';
  const href = URL.createObjectURL(new Blob([bytes as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

export function fileNameOf({ live }: Editing): string {
  return idFor(live.value.draft?.title ?? '') ?? 'case';
}

/** It needs no worker and no server, and takes a case with errors too, so it works when nothing else does. */
export function downloadSources(editing: Editing): void {
  saveFile(`${fileNameOf(editing)}.zip`, zipOf(editing.saver.files()));
}
