// Our own phrases in other languages, written by a language model and not yet reviewed by native speakers.
// The command line keeps this file apart, and reads it only for a case that needs it.
import de from './de.json' with { type: 'json' };
import es from './es.json' with { type: 'json' };
import fr from './fr.json' with { type: 'json' };
import it from './it.json' with { type: 'json' };
import pl from './pl.json' with { type: 'json' };
import pt from './pt.json' with { type: 'json' };

const PHRASES: Record<string, Record<string, string>> = { de, es, fr, it, pl, pt };

export function phrasesIn(language: string): Record<string, string> {
  return PHRASES[language] ?? {};
}
