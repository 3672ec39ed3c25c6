import type { RankedConstruction } from '../../engine/contrast/construction-ranking.ts';
import type { Example } from '../../engine/contrast/examples.ts';
import { exceptionsTo, ruleOfThumb, told, usualHabit, whereas } from '../../engine/wording/constructions.ts';
import { paragraphOf } from '../../engine/wording/formats.ts';
import { strings } from '../../engine/wording/strings.ts';
import { html } from './html.ts';
import type { Sheet } from './sheet.ts';

const words = strings.sheets.guide;

/** As many as fit on one page. */
const MOST = 6;

export const exampleLines = (language: string, wrong?: string, right?: string) =>
  html`<div class="example" lang="${language}">
    ${wrong && html`<p>✗ ${wrong}</p>`} ${right && html`<p>✓ <strong>${right}</strong></p>`}
  </div>`;

/** One page on a pair's worst differences. */
export function guideSheet(
  constructions: (RankedConstruction & { example?: Example })[],
  names: Record<'native' | 'target', string>,
  language: string,
): Sheet {
  const entries = constructions
    .slice(0, MOST)
    .flatMap(({ id, title, verdict, example, evidence: { native, target } }, index) => {
      if (verdict !== 'differs' || !native || !target) return [];
      const habit = usualHabit(names.target, target.share);
      return html`<li>
        <div>
          <p class="lead">${index + 1}. ${title}</p>
          <p>${paragraphOf(told('rule', id, usualHabit(names.native, native.share)), whereas(id, habit))}</p>
          <p class="aside">
            ${target.exceptions.length > 0 ? exceptionsTo(id, habit, target.exceptions) : ruleOfThumb(id)}
          </p>
        </div>
        ${exampleLines(language, example?.wrong, example?.right)}
      </li>`;
    });
  const title = words.title(names);
  const body = html`<h1>${title}</h1>
    <p class="aside">${entries.length > 0 ? words.intro : strings.differences.none}</p>
    <ol class="split">
      ${entries}
    </ol>
    <p class="aside">${words.footer}</p>`;
  return { title, body };
}
