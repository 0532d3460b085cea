import qrcode from 'qrcode-generator';

export interface QrCode {
  /** In modules, with the empty border that scanners need. */
  size: number;
  /** SVG path data. */
  path: string;
}

const QUIET_ZONE = 4;
/** In characters. With more, the modules on a small card come too close to 0.3 mm to scan. */
export const LONGEST_ADDRESS = 400;

/** Scanners disagree on how to read other letters, so the code holds the address in ASCII. */
export function asciiAddress(address: string): string {
  if (URL.canParse(address)) return new URL(address).href;
  return address.replace(/[^!-~]+/g, (run) => encodeURIComponent(run));
}

export function qrCodeFor(address: string): QrCode {
  const code = qrcode(0, 'M');
  code.addData(asciiAddress(address));
  code.make();
  const places = Array.from({ length: code.getModuleCount() }, (_, index) => index);
  const squares = places.flatMap((y) =>
    places.filter((x) => code.isDark(y, x)).map((x) => `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`),
  );
  return { size: places.length + 2 * QUIET_ZONE, path: squares.join('') };
}
