// What a picture is, by its bytes and not by its name.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type ImageMeta, imageMeta } from 'image-meta';

const FORMATS = ['png', 'jpg', 'gif', 'webp', 'svg'] as const;

export interface PictureFacts {
  format: (typeof FORMATS)[number];
  /** In pixels, as it is shown: a photo that is stored on its side has them swapped. An SVG may have none. */
  width?: number;
  height?: number;
  /** EXIF's number for how a photo is turned. */
  orientation?: number;
}

/** Undefined for anything but a PNG, JPEG, GIF, WebP or SVG. */
export function describePicture(bytes: Uint8Array): PictureFacts | undefined {
  const meta = metaOf(bytes);
  const format = FORMATS.find((one) => one === meta?.type);
  if (!meta || !format) return !meta && hasSvgRoot(bytes) ? { format: 'svg' } : undefined;
  const { width, height, orientation } = meta;
  if (orientation === undefined) return { format, width, height };
  return orientation >= 5
    ? { format, width: height, height: width, orientation }
    : { format, width, height, orientation };
}

/** Why a file is not a picture that we take, and what to do about it. */
export function explainNonPicture(bytes: Uint8Array): { reason: string; hint: string } {
  const type = metaOf(bytes)?.type;
  const start = legacyHookDecode(bytes.subarray(0, 200));
  const saveAs =
    'Open it in a picture editor, and export it as PNG or JPEG. A new name does not change its format.';
  if (start.startsWith('version https://git-lfs')) {
    return {
      reason: 'is a Git LFS pointer, not the picture itself',
      hint: 'Fetch the picture with "git lfs pull".',
    };
  }
  if (/^\s*<(?:!doctype html|html)/i.test(start)) {
    return { reason: 'is a web page, not a picture', hint: 'Download the picture itself.' };
  }
  const other = /^.{4}ftyp(?:hei|mif)/s.test(start) ? 'heic' : start.startsWith('%PDF') ? 'pdf' : type;
  // Any file that starts with zeros passes for a TGA.
  if (!other || other === 'tga') return { reason: 'is damaged, or is not a picture', hint: saveAs };
  return {
    reason: `is in the format ${other.toUpperCase()}, which browsers and printing do not both take`,
    hint: saveAs,
  };
}

function metaOf(bytes: Uint8Array): ImageMeta | undefined {
  try {
    return imageMeta(bytes);
  } catch {
    return undefined;
  }
}

/** The library knows only an SVG that gives its size. */
function hasSvgRoot(bytes: Uint8Array): boolean {
  const start = legacyHookDecode(bytes.subarray(0, 20_000));
  return /^\s*<(?!!doctype html|html)/i.test(start) && /<(?:\w+:)?svg[\s/>]/.test(start);
}
