// The module that tells an app where each picture is. It stands apart from index.js, which must also load
// where there is no `import.meta`.
import { describePicture } from '../../compile/load/picture-format.js';
import { safeJson } from '../../diagnostics/render/escape.js';

const TYPES = `/** The address and the size in pixels of each picture, by its path in the bundle. */
export declare const pictures: Readonly<Record<string, { url: string; width?: number; height?: number }>>;
export default pictures;
`;

export function pictureFiles(assets: ReadonlyMap<string, Uint8Array>): Map<string, string> {
  const entries = [...assets].flatMap(([path, bytes]) => {
    const { format, width, height } = describePicture(bytes) ?? {};
    const size = width && height ? `, width: ${width}, height: ${height}` : '';
    // Bundlers copy a file only if its address is written out in this form.
    return format
      ? `  ${safeJson(path)}: { url: new URL(${safeJson(`./${path}`)}, import.meta.url).href${size} },\n`
      : [];
  });
  return new Map([
    ['pictures.js', `export const pictures = {\n${entries.sort().join('')}};\nexport default pictures;\n`],
    ['pictures.d.ts', TYPES],
  ]);
}
