// Which of a site's languages the reader sees.
import type { ComponentChild } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useSay } from '../parts/setting.js';
import { recall, remember } from '../parts/storage.js';

/** The reader's own choice, else the first that their browser asks for, else the site's first. */
function preferred(languages: string[]): string | undefined {
  const stem = (code: string) => code.toLowerCase().split('-')[0];
  const wishes = [recall('language'), ...navigator.languages].filter((wish) => typeof wish === 'string');
  const fitting = wishes.flatMap((wish) => [
    ...languages.filter((language) => language === wish),
    ...languages.filter((language) => stem(language) === stem(wish)),
  ]);
  return fitting[0];
}

/** The edition to show, and the switch for it, which is nothing if there is only one. */
export function useEdition<Edition extends { language: string }>(
  editions: [Edition, ...Edition[]],
): [Edition, ComponentChild] {
  const languages = editions.map(({ language }) => language);
  const [chosen, setChosen] = useState(() => preferred(languages));
  const edition = editions.find(({ language }) => language === chosen) ?? editions[0];
  useEffect(() => document.documentElement.setAttribute('lang', edition.language), [edition]);
  function choose(language: string): void {
    remember('language', language);
    setChosen(language);
  }
  return [
    edition,
    languages.length > 1 && <Switch languages={languages} shown={edition.language} choose={choose} />,
  ];
}

function Switch({
  languages,
  shown,
  choose,
}: {
  languages: string[];
  shown: string;
  choose(language: string): void;
}) {
  const label = useSay()('screenLanguage');
  return (
    <select aria-label={label} value={shown} onChange={(event) => choose(event.currentTarget.value)}>
      {languages.map((language) => (
        <option value={language}>{ownName(language)}</option>
      ))}
    </select>
  );
}

function ownName(language: string): string {
  try {
    return new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  } catch {
    return language;
  }
}
