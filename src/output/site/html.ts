// The empty page into which a script draws the studio or a page of the site.

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E" +
  "%3Crect x='2' y='3' width='8' height='12' rx='1.5' fill='%23c9a15a'/%3E" +
  "%3Crect x='6' y='1' width='8' height='12' rx='1.5' fill='%231f5f63'/%3E%3C/svg%3E";

interface Shell {
  title: string;
  language: string;
  /** The content security policy. */
  policy: string;
  style: string;
  scripts: string[];
}

export function htmlShell({ title, language, policy, style, scripts }: Shell): string {
  // Classic scripts, because browsers refuse modules on a page that is opened from a disk.
  const tags = scripts.map((path) => `<script defer src="${escapeHtml(path)}"></script>`);
  return `<!doctype html>
<html lang="${escapeHtml(language)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="${ICON}">
<link rel="stylesheet" href="${escapeHtml(style)}">
${tags.join('\n')}
</head>
<body><noscript>This page needs JavaScript.</noscript></body>
</html>
`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
