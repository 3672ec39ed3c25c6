import type { RankedConstruction } from '../../engine/contrast/construction-ranking.ts';
import type { Example } from '../../engine/contrast/examples.ts';
import type { Pair } from '../../engine/languages/pair.ts';
import { exceptionsTo, ruleIn, told, usualHabit, whereas } from '../../engine/wording/constructions.ts';
import { paragraphOf } from '../../engine/wording/formats.ts';
import { strings } from '../../engine/wording/strings.ts';
import { html } from './html.ts';
import type { Sheet } from './sheet.ts';

const words = strings.sheets.guide;

/** As many as fit on one page. At most half are about single words, which would leave no room for order. */
const MOST = 6;

export const exampleLines = (language: string, wrong?: string, right?: string) =>
  html`<div class="example" lang="${language}">
    ${wrong && html`<p>✗ ${wrong}</p>`} ${right && html`<p>✓ <strong>${right}</strong></p>`}
  </div>`;

function comparisonOf(construction: RankedConstruction, names: Pair): string {
  const { native, target } = construction.evidence;
  if (construction.kind !== 'order' || !native || !target) return '';
  const [{ id }, habit] = [construction, usualHabit(names.target, target.share)];
  return paragraphOf(
    told('rule', id, usualHabit(names.native, native.share)),
    whereas(id, habit),
    target.exceptions.length > 0 && exceptionsTo(id, habit, target.exceptions),
  );
}

/** One page on a pair's worst differences. */
export function guideSheet(
  constructions: (RankedConstruction & { example?: Example })[],
  names: Pair,
  language: string,
): Sheet {
  const differing = constructions.filter(({ verdict }) => verdict === 'differs');
  const ofWords = differing.filter(({ kind }) => kind !== 'order');
  const entries = differing
    .filter((construction) => !ofWords.slice(MOST / 2).includes(construction))
    .slice(0, MOST)
    .map(
      (construction, index) =>
        html`<li>
          <div>
            <p class="lead">${index + 1}. ${construction.title}</p>
            <p>${ruleIn(construction.id, language)}</p>
            <p class="aside">${comparisonOf(construction, names)}</p>
          </div>
          ${exampleLines(language, construction.example?.wrong, construction.example?.right)}
        </li>`,
    );
  const title = words.title(names);
  const body = html`<h1>${title}</h1>
    <p class="aside">${entries.length > 0 ? words.intro : strings.differences.none}</p>
    <ol class="split">
      ${entries}
    </ol>
    <p class="aside">${words.footer}</p>`;
  return { title, body };
}
