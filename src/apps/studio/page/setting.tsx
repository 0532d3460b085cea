import type { ComponentChildren } from 'preact';
import type { Case } from '../../../model/bundle.js';
import { Dressed } from '../../player/parts/look.js';
import { SettingContext } from '../../player/parts/setting.js';
import { useBackend } from './backend.js';

/** Until a case has compiled. The page keeps its shape, so the editor is not made anew when one does. */
const NO_CASE = { colour: '#1f5f63' };

/** Gives the cards inside it their case's words, pictures and look. */
export function Setting({ kase, children }: { kase: Case | undefined; children: ComponentChildren }) {
  const { address } = useBackend();
  return (
    <SettingContext.Provider
      value={{ words: kase?.words ?? {}, language: kase?.language, root: '', address }}
    >
      <Dressed kase={kase ?? NO_CASE}>{children}</Dressed>
    </SettingContext.Provider>
  );
}
