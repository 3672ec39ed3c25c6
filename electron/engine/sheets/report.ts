import { EXAMPLES } from '../../../resources/constructions/examples.ts';
import { CONSTRUCTION_TEXTS } from '../../../resources/constructions/texts.ts';
import { percent } from '../../../resources/constructions/wording.ts';
import { sheetWords } from '../../../resources/sheets.ts';
import type { ClassReport, ReportedFinding, ReportedLearner } from '../classroom/report.ts';
import { languageName } from '../language/names.ts';
import { exampleLines } from './guide.ts';
import { html, type Html } from './html.ts';
import type { Sheet } from './sheet.ts';

const words = sheetWords.report;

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
  const shown = rates.map((rate) => rate.toFixed(1));
  const points = rates
    .map((rate, index) => `${index / (rates.length - 1)},${1 - rate / (Math.max(...rates) || 1)}`)
    .join(' ');
  return (
    rates.length > 1 &&
    html`<svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label="${words.progressLabel(shown)}">
        <polyline points="${points}" /></svg
      >${shown[0]} → ${shown.at(-1)}`
  );
}

function teachNext({ teachNext, constructions, findings, target }: ClassReport): Html[] {
  return teachNext.flatMap((id, index) => {
    const construction = constructions.find((other) => other.id === id);
    if (id === 'other' || !construction) return [];
    const shortest = findings
      .filter((finding) => finding.construction === id)
      .sort((a, b) => a.sentence.length - b.sentence.length)
      .at(0);
    return html`<li>
      <div>
        <p class="lead">${index + 1}. ${construction.title}</p>
        <p>${CONSTRUCTION_TEXTS[id].ruleOfThumb}</p>
        <p class="aside">${words.reach(construction.count, construction.learners)}</p>
      </div>
      ${exampleLines(target, shortest?.sentence, shortest?.corrected ?? EXAMPLES[target]?.[id])}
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
export function reportSheet(report: ClassReport, className = languageName(report.target)): Sheet {
  const { target, learners, findings } = report;
  const constructions = report.constructions.filter(({ count, expected }) => count > 0 || expected >= WORTH_LISTING);
  const rateOf = ({ count, words }: ReportedLearner) => (100 * count) / words;
  const [mostFound, mostExpected, highestRate] = [
    constructions.map(({ count }) => count),
    constructions.map(({ expected }) => expected),
    learners.map(rateOf),
  ].map((values) => Math.max(...values));
  const unreviewed = findings.filter(({ status }) => status === 'open').length;
  const [ofConstruction, ofLearner] = [
    Map.groupBy(findings, ({ construction }) => construction),
    Map.groupBy(findings, ({ learner }) => learner),
  ];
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
    html`${bar(rateOf(learner), highestRate)}${rateOf(learner).toFixed(1)}`,
    ...(hasProgress ? [progressLine(learner)] : []),
  ]);

  const title = words.title(className);
  const body = html`<h1>${title}</h1>
    <p>
      ${words.summary(report.essays, report.words, findings.length)} ${unreviewed > 0 && words.unreviewed(unreviewed)}
    </p>
    <p class="aside">${words.misses(target, languageName(target))}</p>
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
