import { EXAMPLES } from '../../../resources/examples.ts';
import {
  byConstruction,
  type ClassReport,
  type ReportedFinding,
  type ReportedLearner,
} from '../../classroom/report.ts';
import type { ConstructionId } from '../../engine/mistakes/order/constructions.ts';
import { ruleOfThumb } from '../../engine/wording/constructions.ts';
import { decimal, languageName, percent, seriesOf } from '../../engine/wording/formats.ts';
import { strings } from '../../engine/wording/strings.ts';
import { exampleLines } from './guide.ts';
import { html, type Html } from './html.ts';
import type { Sheet } from './sheet.ts';

const words = strings.sheets.report;

/** Of ten order mistakes by real learners; docs/accuracy.md has the measurements. */
const MISSED: Partial<Record<string, number>> = { de: 5, es: 5, sv: 6, en: 8, it: 7, zh: 9 };

/** An expected construction that nobody got wrong is listed from this share on. */
const WORTH_LISTING = 0.05;

const bar = (value: number, largest: number, kind = '') =>
  html`<svg class="${kind}" aria-hidden="true">
    <rect y="20%" width="${(100 * value) / (largest || 1)}%" height="60%" rx="3" />
  </svg>`;

const linked = (label: string, anchor: string, isListed: boolean) =>
  isListed ? html`<a href="#${anchor}">${label}</a>` : label;

const table = (headings: string[], rows: (Html | string | false)[][]) =>
  html`<table>
    <thead>
      <tr>
        ${headings.map((heading) => html`<th>${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (cells) =>
          html`<tr>
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;

function progressLine({ progress }: ReportedLearner): Html | false {
  const rates = progress.map(({ perHundredWords }) => perHundredWords);
  const shown = rates.map((rate) => decimal(rate, 1));
  const points = rates
    .map((rate, index) => `${index / (rates.length - 1)},${1 - rate / (Math.max(...rates) || 1)}`)
    .join(' ');
  return (
    rates.length > 1 &&
    html`<svg
        viewBox="0 0 1 1"
        preserveAspectRatio="none"
        role="img"
        aria-label="${words.progressLabel({ rates: seriesOf(shown) })}"
      >
        <polyline points="${points}" /></svg
      >${shown[0]} → ${shown.at(-1)}`
  );
}

function teachNext({ teachNext, constructions, findings, target }: ClassReport): Html[] {
  return teachNext.flatMap((id, index) => {
    const construction = constructions.find((other) => other.id === id);
    if (!construction) return [];
    const shortest = findings
      .filter((finding) => [finding.construction, ...finding.also].includes(id))
      .sort((a, b) => a.sentence.length - b.sentence.length)
      .at(0);
    return html`<li>
      <div>
        <p class="lead">${index + 1}. ${construction.title}</p>
        <p>${ruleOfThumb(id)}</p>
        <p class="aside">${construction.count === 0 ? words.expectedOnly : words.reach(construction)}</p>
      </div>
      ${exampleLines(target, shortest?.sentence, shortest?.corrected ?? EXAMPLES[target]?.[id as ConstructionId])}
    </li>`;
  });
}

function sentences(
  heading: string,
  anchor: string,
  findings: ReportedFinding[],
  label: 'learner' | 'title',
  language: string,
): Html | false {
  const items = findings.map((finding) => {
    const { sentence, written, corrected, essay } = finding;
    const at = sentence.indexOf(written);
    return html`<li>
      <p class="aside">
        ${essay === undefined ? finding[label] : html`<a href="#" data-essay="${essay}">${finding[label]}</a>`}
      </p>
      <div class="example" lang="${language}">
        <p>✗ ${sentence.slice(0, at)}<mark>${written}</mark>${sentence.slice(at + written.length)}</p>
        <p>✓ ${corrected}</p>
      </div>
    </li>`;
  });
  return (
    items.length > 0 &&
    html`<section>
      <h3 id="${anchor}">${heading}</h3>
      <ul class="quotes">
        ${items}
      </ul>
    </section>`
  );
}

/** The charts' labels lead to the sentences behind them. */
export function reportSheet(
  report: ClassReport,
  className = strings.classroom.firstClass({ language: languageName(report.target) }),
): Sheet {
  const { target, learners, findings } = report;
  const constructions = report.constructions.filter(({ count, expected }) => count > 0 || expected >= WORTH_LISTING);
  const rateOf = ({ count, words }: ReportedLearner) => (100 * count) / words;
  const [mostFound, mostExpected, highestRate] = [
    constructions.map(({ count }) => count),
    constructions.map(({ expected }) => expected),
    learners.map(rateOf),
  ].map((values) => Math.max(...values));
  const unreviewed = findings.filter(({ status }) => status === 'open').length;
  const [ofConstruction, ofLearner] = [byConstruction(findings), Map.groupBy(findings, ({ learner }) => learner)];
  const [language, missed] = [languageName(target), MISSED[target]];
  const hasProgress = learners.some(({ progress }) => progress.length > 1);

  const constructionRows = constructions.map(({ id, title, count, expected }) => [
    linked(title, id, count > 0),
    html`${bar(count, mostFound)}${count}`,
    expected >= 0.005 && html`${bar(expected, mostExpected, 'expected')}${percent(expected)}`,
  ]);
  const learnerRows = learners.map((learner, index) => [
    linked(learner.name, `learner-${index}`, learner.count > 0),
    languageName(learner.native),
    String(learner.count),
    html`${bar(rateOf(learner), highestRate)}${decimal(rateOf(learner), 1)}`,
    ...(hasProgress ? [progressLine(learner)] : []),
  ]);

  const title = words.title({ name: className });
  const body = html`<h1>${title}</h1>
    <p>
      ${words.summary({ essays: report.essays, words: report.words, findings: findings.length })}
      ${unreviewed > 0 && words.unreviewed({ count: unreviewed })}
    </p>
    <p class="aside">${missed ? words.misses({ language, missed }) : words.unmeasured({ language })}</p>
    <h2>${words.teachNext}</h2>
    <ol class="split">
      ${teachNext(report)}
    </ol>
    <h2>${words.byConstruction}</h2>
    ${table([words.construction, words.found, words.expected], constructionRows)}
    <h2>${words.byLearner}</h2>
    ${table([words.learner, words.native, words.found, words.rate, ...(hasProgress ? [words.progress] : [])], learnerRows)}
    ${
      findings.length > 0 &&
      html`<h2>${words.sentencesByConstruction}</h2>
        ${constructions.map(({ id, title }) => sentences(title, id, ofConstruction.get(id) ?? [], 'learner', target))}
        <h2>${words.sentencesByLearner}</h2>
        ${learners.map(({ name }, index) => sentences(name, `learner-${index}`, ofLearner.get(name) ?? [], 'title', target))}`
    }`;
  return { title, body };
}
