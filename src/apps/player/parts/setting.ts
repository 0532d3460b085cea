import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Case } from '../../../model/bundle.js';
import { say, type WordKey } from '../../../model/words.js';

/** What any text or card on a page needs to know about its surroundings. */
export interface Setting extends Pick<Case, 'words' | 'language'> {
  /** Put before the path of a picture or font. */
  root: string;
  /** Used in place of `root`, where such files are not served from a folder. */
  address?(path: string): string;
}

export const SettingContext = createContext<Setting>({ words: {}, root: '' });

export type Say = (key: WordKey, slots?: Record<string, string | number>) => string;

export function useSay(): Say {
  const setting = useContext(SettingContext);
  return (key, slots) => say(setting, key, slots);
}

/** Gives where the page finds a picture or font. */
export function useAddress(): (path: string) => string {
  const { root, address } = useContext(SettingContext);
  return address ?? ((path) => root + path);
}
