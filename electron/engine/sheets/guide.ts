import { CONSTRUCTION_TEXTS } from '../../../resources/constructions/texts.ts';
import { wording } from '../../../resources/constructions/wording.ts';
import { sheetWords } from '../../../resources/sheets.ts';
import type { RankedConstruction } from '../contrast/construction-ranking.ts';
import type { Example } from '../contrast/examples.ts';
import type { Evidence } from '../order/evidence.ts';
import { html } from './html.ts';
import type { Sheet } from './sheet.ts';

const words = sheetWords.guide;

/** As many as fit on one page. */
const MOST = 6;

const usual = (language: string, { share }: Evidence) => ({
  language,
  first: share > 0.5,
  share: Math.max(share, 1 - share),
});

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
    .flatMap(({ id, verdict, example, evidence: { native, target } }, index) => {
      if (verdict !== 'differs' || !native || !target) return [];
      const text = CONSTRUCTION_TEXTS[id];
      return html`<li>
        <div>
          <p class="lead">${index + 1}. ${text.title}</p>
          <p>${wording.contrast(text, usual(names.native, native), usual(names.target, target))}</p>
          <p class="aside">
            ${target.exceptions.length > 0 ? wording.exceptions(text, usual(names.target, target), target.exceptions) : text.ruleOfThumb}
          </p>
        </div>
        ${exampleLines(language, example?.wrong, example?.right)}
      </li>`;
    });
  const title = words.title(names.native, names.target);
  const body = html`<h1>${title}</h1>
    <p class="aside">${entries.length > 0 ? words.intro : words.none}</p>
    <ol class="split">
      ${entries}
    </ol>
    <p class="aside">${words.footer}</p>`;
  return { title, body };
}
