import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path in the environment variable, or else the first of the names on PATH. */
function findProgram(variable, names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[variable] || onPath.find((path) => existsSync(path));
}

export function findChromium() {
  return findProgram('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']);
}

export function findFirefox() {
  return findProgram('FIREFOX', ['firefox', 'firefox-esr', 'firefox.exe']);
}
