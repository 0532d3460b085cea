import { Icon } from './icon.js';
import { recall, remember } from './storage.js';

const systemDark = matchMedia('(prefers-color-scheme: dark)');

function applyTheme(): void {
  const chosen = recall('theme');
  const dark = chosen ? chosen === 'dark' : systemDark.matches;
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
}

/** Follows the system until the reader picks a theme. */
export function startTheme(): void {
  applyTheme();
  systemDark.addEventListener('change', applyTheme);
}

export function switchTheme(): void {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === 'dark' ? 'light' : 'dark';
  remember('theme', dataset.theme);
}

export function ThemeSwitch({ label }: { label: string }) {
  return (
    <button type="button" class="quiet" aria-label={label} title={label} onClick={switchTheme}>
      <Icon name="theme" />
    </button>
  );
}
