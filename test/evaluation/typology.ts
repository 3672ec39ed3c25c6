import type { Output } from '../../electron/api.ts';
import { shown } from './tables.ts';

const CONSTRUCTIONS = ['subject', 'object', 'adposition', 'adjective', 'numeral', 'relative-clause'];

/**
 * The dominant orders of standard typology, model-written from general knowledge of the reference grammars. A letter
 * for each construction above: `<` dependent first, `>` head first, `.` no dominant order or no such word class.
 */
const DOMINANT = `
  af <.<<<>  am <<.<<<  ar >><>.>  ca <><><>  cs <><<<>  cy >><><>  da <><<<>  de <.<<<>  el .><<<>  en <><<<>
  es .><><>  fa <<<><>  fi <>><<>  fr <><><>  ga >><><>  gl <><><>  he <><><>  hi <<><<.  hr <><<<>  hy <.><<.
  id <><><>  is <><<<>  it .><><>  ja <<><<<  ka <<><<>  kk <<><<<  ko <<><<<  lt <><<<>  lv <><<<>  mt <><><>
  nb <><<<>  nl <.<<<>  pl <><<<>  pt <><><>  ro <><><>  ru <><<<>  sk <><<<>  sl <><<<>  sr <><<<>  sv <><<<>
  th <><>>>  tl >><.<>  tr <<><<<  uk <><<<>  vi <><><>  wo <><><>  yue <>.<<<  zh <>.<<<`;

export function typologyReport(languages: Output<'typology'>): string {
  const cells = Array.from(DOMINANT.matchAll(/(\w+) (\S+)/g)).flatMap(([, code, orders]) =>
    CONSTRUCTIONS.map((id, index) => ({
      code,
      id,
      expected: orders[index],
      share: languages.find((language) => language.code === code)?.order[id],
    })),
  );
  const filled = cells.flatMap(({ share, ...cell }) => (share === undefined ? [] : { ...cell, share }));
  const judged = filled.filter(({ expected }) => expected !== '.');
  const disagreeing = judged.filter(({ expected, share }) => share > 0.5 !== (expected === '<'));
  return `Cells filled: ${shown([filled.length, cells.length])}; empty: ${cells
    .filter(({ share }) => share === undefined)
    .map(({ code, id }) => `${code} ${id}`)
    .join(', ')}.
Agreeing, of the ${judged.length} filled cells with a dominant order: ${shown([judged.length - disagreeing.length, judged.length])}.
Disagreeing: ${disagreeing.map(({ code, id, share }) => `${code} ${id} (${share.toFixed(2)})`).join(', ') || 'none'}.
`;
}
