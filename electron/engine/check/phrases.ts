import { calquesIn, explainCalque } from '../mistakes/phrase.ts';
import { kindOfCalque } from '../mistakes/word-kinds.ts';
import type { Reading } from '../reader/reading.ts';
import { doubtIn } from './confidence.ts';
import { correctionKey, type Proposal } from './correction.ts';
import { changeOf, type WordContext } from './word-edits.ts';

/** A set phrase is wrong wherever it stands, but its pattern may have met other words that only look like it. */
const MORE_DOUBT = 1.2;
/** They go before all else, since they mend several words at once. */
const PHRASE_MARGIN = 100;

export const phraseProposals = (reading: Reading, context: WordContext): Proposal[] =>
  calquesIn(reading.tree, context).map(({ setPhrase, edits }) => ({
    edits,
    margin: PHRASE_MARGIN + edits.length,
    judge(wrong, right, result) {
      if (doubtIn(result) > doubtIn(reading) + MORE_DOUBT) return undefined;
      const key = correctionKey('phrase', [{ form: setPhrase[0] }]);
      const kind = kindOfCalque(edits, changeOf(edits[0], reading.tree, result.tree), context);
      return { kind, edits, wrong, right, key, explain: () => explainCalque(setPhrase, kind, context.sides) };
    },
  }));
