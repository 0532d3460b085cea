import { crc32 } from '@exodus/bytes/crc.js';
import * as png from 'fast-png';
import jpeg from 'jpeg-js';
import { expect, test } from 'vitest';
import { describePicture } from '../../../src/compile/load/picture-format.js';
import { card, compileFiles } from '../../support/sources.js';

const PIXELS = { width: 16, height: 8, data: Uint8Array.from({ length: 512 }, (_, at) => (at * 37) % 256) };
const [JPEG, PNG] = [jpeg.encode(PIXELS, 90).data, Buffer.from(png.encode(PIXELS))];
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));
const number = (value, size, order = 'BE') => {
  const buffer = Buffer.alloc(size);
  buffer[`writeUInt${order}`](value, 0, size);
  return buffer;
};

/** Little-endian, with the orientation 6 and a pointer to the place. */
const EXIF = bytes(
  'II*\0\x08\0\0\0\x02\0',
  '\x12\x01\x03\0\x01\0\0\0\x06\0\0\0',
  '\x25\x88\x04\0\x01\0\0\0\x26\0\0\0',
  '\0\0\0\0SECRET',
);
const shown = (name, content) =>
  compileFiles({ 'a.md': card('A', `deck: 1\nimage: ${name}`), [name]: content });
const published = (name, content) => Buffer.from([...shown(name, content).assets.values()][0]);

test('a JPEG is published with its pixels and its way up, and nothing else', () => {
  const segment = (marker, data) => bytes([0xff, marker], number(data.length + 2, 2), data);
  const extras = [
    segment(0xe1, bytes('Exif\0\0', EXIF)),
    segment(0xe1, 'http://ns.adobe.com/xap SECRET'),
    segment(0xed, 'SECRET'),
  ];
  const clean = published('a.jpg', bytes(JPEG.subarray(0, 2), ...extras, JPEG.subarray(2), 'SECRET film'));
  expect(clean.includes('SECRET')).toBe(false);
  expect(describePicture(clean)).toEqual({ format: 'jpg', width: 8, height: 16, orientation: 6 });
  expect(jpeg.decode(clean).data).toEqual(jpeg.decode(JPEG).data);
});

test('so is a PNG', () => {
  const chunk = (data) => bytes(number(data.length - 4, 4), data, number(crc32(data), 4));
  const extras = [chunk(bytes('eXIf', EXIF)), chunk(bytes('iTXtXML:com.adobe.xmp\0SECRET'))];
  const clean = published('a.png', bytes(PNG.subarray(0, 33), ...extras, PNG.subarray(33)));
  expect(clean.includes('SECRET')).toBe(false);
  expect(clean.includes(bytes('\x01\x12\0\x03\0\0\0\x01\0\x06'))).toBe(true);
  expect(png.decode(clean, { checkCrc: true }).data).toEqual(PIXELS.data);
});

test('and a WebP, whose header then tells the truth', () => {
  const chunk = (type, data) => bytes(type, number(data.length, 4, 'LE'), data, '\0'.repeat(data.length % 2));
  const body = bytes(
    'WEBP',
    chunk('VP8X', '\x0c\0\0\0\x0f\0\0\x07\0\0'),
    chunk('VP8L', 'pixel'),
    chunk('EXIF', EXIF),
    chunk('XMP ', 'SECRET'),
  );
  const clean = published('a.webp', chunk('RIFF', body));
  expect([clean.includes('SECRET'), clean.includes('pixel')]).toEqual([false, true]);
  expect([clean.readUInt32LE(4), clean[20]]).toEqual([clean.length - 8, 0x08]);
});

test('a picture with nothing to hide is published as it is, under the ending of its real format', () => {
  expect(published('a.jpg', JPEG)).toEqual(JPEG);
  expect(published('a.jpg', PNG)).toEqual(PNG);
  expect([...shown('a.jpg', PNG).assets.keys()]).toEqual([expect.stringMatching(/\.png$/)]);
});

const svg = (inner) => `<svg xmlns="http://www.w3.org/2000/svg">${inner}</svg>`;

test.each([
  ['a.jpg', bytes('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 'bad-picture', 'HEIC'],
  ['a.png', 'version https://git-lfs.github.com/spec/v1\n', 'bad-picture', 'Git LFS'],
  ['a.svg', '<!DOCTYPE html><html><body>Sign in</body></html>', 'bad-picture', 'web page'],
  ['a.png', PNG.subarray(0, 12), 'bad-picture', 'damaged'],
  ['a.svg', '<svg viewBox="0 0 1 1"/>', 'svg-not-shown', 'xmlns'],
  ['a.svg', svg('<text>a&nbsp;b</text>'), 'svg-not-shown', '&nbsp;'],
  ['a.svg', svg('<use xlink:href="#a"/>'), 'svg-not-shown', 'xlink'],
  ['a.svg', svg('<g><br></g>'), 'svg-not-shown', '<br>'],
  ['a.svg', svg('<image href="photo.png"/>'), 'svg-not-shown', 'photo.png'],
  ['a.svg', svg('<g style="fill: light-dark(#fff, #000)"/>'), 'svg-colours', 'light-dark()'],
])('%s is reported by name (%#)', (name, content, code, words) => {
  const { diagnostics } = shown(name, content);
  expect(diagnostics).toMatchObject([{ code, message: expect.stringContaining(words) }]);
  expect(diagnostics[0].message).toContain(name);
});

test('a sound SVG is not', () => {
  const inner =
    '<!-- a & <b> --><style><![CDATA[a > b { }]]></style><text xml:space="preserve" id="a:b">&#160;&amp;</text>';
  expect(shown('a.svg', `<?xml version="1.0"?>\n${svg(inner)}`).diagnostics).toEqual([]);
});
