import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Case } from '../../../model/bundle.js';
import { say, type WordKey } from '../../../model/words.js';

/** What any text or card on a page needs to know about its surroundings. */
export interface Setting {
  words: Case['words'];
  /** Put before the path of a picture. */
  root: string;
}

export const SettingContext = createContext<Setting>({ words: {}, root: '' });

export type Say = (key: WordKey, slots?: Record<string, string | number>) => string;

export function useSay(): Say {
  const setting = useContext(SettingContext);
  return (key, slots) => say(setting, key, slots);
}
