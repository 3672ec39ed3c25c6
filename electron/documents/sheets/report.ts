import { EXAMPLES } from '../../../resources/examples.ts';
import { ruleOf } from '../../classroom/categories.ts';
import { changeOf } from '../../classroom/feedback.ts';
import {
  byConstruction,
  type ClassReport,
  type ReportedFinding,
  type ReportedLearner,
} from '../../classroom/report.ts';
import { decimal, languageName, percent, seriesOf } from '../../engine/wording/formats.ts';
import { strings } from '../../engine/wording/strings.ts';
import { exampleLines } from './guide.ts';
import { html, type Html } from './html.ts';
import type { Sheet } from './sheet.ts';

const words = strings.sheets.report;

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

/** A whole sentence is shown as right only if the teacher has vouched for it. */
function quoted(
  { sentence, offset, written, replacement, corrected, comment, isVouchedFor }: ReportedFinding,
  language: string,
) {
  return html`<div class="example" lang="${language}">
    <p>✗ ${sentence.slice(0, offset)}<mark>${written || '‸'}</mark>${sentence.slice(offset + written.length)}</p>
    ${isVouchedFor ? html`<p>✓ ${corrected}</p>` : replacement !== written && html`<p><strong>${changeOf({ written, replacement })}</strong></p>`}
    ${comment && html`<p class="aside">${comment}</p>`}
  </div>`;
}

function teachNext({ teachNext, constructions, findings, target }: ClassReport): Html[] {
  const examples: Partial<Record<string, string>> = EXAMPLES[target] ?? {};
  return teachNext.flatMap((id, index) => {
    const construction = constructions.find((other) => other.id === id);
    if (!construction) return [];
    const shortest = findings
      .filter((finding) => [finding.construction, ...finding.also].includes(id))
      .sort((a, b) => +b.isVouchedFor - +a.isVouchedFor || a.sentence.length - b.sentence.length)
      .at(0);
    return html`<li>
      <div>
        <p class="lead">${index + 1}. ${construction.title}</p>
        <p>${ruleOf(id, target)}</p>
        <p class="aside">${construction.count === 0 ? words.expectedOnly : words.reach(construction)}</p>
      </div>
      ${shortest ? quoted(shortest, target) : exampleLines(target, undefined, examples[id])}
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
    const { essay } = finding;
    return html`<li>
      <p class="aside">
        ${essay === undefined ? finding[label] : html`<a href="#" data-essay="${essay}">${finding[label]}</a>`}
      </p>
      ${quoted(finding, language)}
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
  const { target, kinds, learners, findings, unreviewed } = report;
  const constructions = report.constructions.filter(({ count, expected }) => count > 0 || expected >= WORTH_LISTING);
  const rateOf = ({ count, words }: ReportedLearner) => (100 * count) / words;
  const [mostFound, mostExpected, highestRate] = [
    constructions.map(({ count }) => count),
    constructions.map(({ expected }) => expected),
    learners.map(rateOf),
  ].map((values) => Math.max(...values));
  const [ofConstruction, ofLearner] = [byConstruction(findings), Map.groupBy(findings, ({ learner }) => learner)];
  const hasProgress = learners.some(({ progress }) => progress.length > 1);

  const kindRows = kinds.map(({ title, count, learners }) => [
    title,
    html`${bar(count, kinds[0].count)}${count}`,
    String(learners),
  ]);
  const constructionRows = constructions.map(({ title, count, expected }, index) => [
    linked(title, `construction-${index}`, count > 0),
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
    <p>${words.summary({ essays: report.essays, words: report.words, findings: findings.length })}</p>
    ${unreviewed > 0 && html`<p class="aside">${words.unreviewed({ count: unreviewed })}</p>`}
    <h2>${words.teachNext}</h2>
    <ol class="split">
      ${teachNext(report)}
    </ol>
    ${
      kinds.length > 0 &&
      html`<h2>${words.byKind}</h2>
        ${table([words.kind, words.found, words.learners], kindRows)}`
    }
    <h2>${words.byConstruction}</h2>
    ${table([words.construction, words.found, words.expected], constructionRows)}
    <h2>${words.byLearner}</h2>
    ${table([words.learner, words.native, words.found, words.rate, ...(hasProgress ? [words.progress] : [])], learnerRows)}
    ${
      findings.length > 0 &&
      html`<h2>${words.sentencesByConstruction}</h2>
        ${constructions.map(({ id, title }, index) => sentences(title, `construction-${index}`, ofConstruction.get(id) ?? [], 'learner', target))}
        <h2>${words.sentencesByLearner}</h2>
        ${learners.map(({ name }, index) => sentences(name, `learner-${index}`, ofLearner.get(name) ?? [], 'title', target))}`
    }`;
  return { title, body };
}
