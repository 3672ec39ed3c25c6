import { ruleForMistake } from '../../classroom/categories.ts';
import {
  changedPart,
  EXERCISE_KINDS,
  optionsOf,
  pointsAtMistake,
  tilesOf,
  type Exercise,
  type Frame,
} from '../../classroom/exercise-set.ts';
import { capitalise } from '../../engine/text/letters.ts';
import { languageName, paragraphOf } from '../../engine/wording/formats.ts';
import { strings } from '../../engine/wording/strings.ts';
import { html, type Html } from './html.ts';
import { ITEM_SPACINGS, type Sheet } from './sheet.ts';

const words = strings.sheets.worksheet;

const withMark = ({ before, words, after }: Frame) => html`${before}<mark>${words}</mark>${after}`;

function question(exercise: Exercise): Html {
  const { kind, right, wrong } = exercise;
  const options = optionsOf(exercise);
  if (kind === 'choose') return html`${options.map((option) => html`<p><span class="box"></span>${option}</p>`)}`;
  if (kind === 'order') {
    const frame = tilesOf(exercise);
    return html`<p>${options.map((word) => html`<span class="tile">${word}</span>`)}</p>
      <p>${frame?.before}<span class="gap"></span>${frame?.after}</p>`;
  }
  return html`<p>${pointsAtMistake(exercise) ? withMark(changedPart(wrong[0], right)) : wrong[0]}</p>
    <p class="blank"></p>`;
}

/** As a worksheet numbers them. */
export const inPrintedOrder = (exercises: Exercise[]) =>
  EXERCISE_KINDS.flatMap((kind) => exercises.filter((exercise) => exercise.kind === kind));

/** Heights in millimetres, at the tightest spacing. A page is the shorter of A4 and Letter; a choice has half its width. */
const HEIGHTS = { page: 243, heading: 24, instruction: 15, line: 5.9, item: 2.6, order: 10, find: 7.5 };
const LETTERS_IN_LINE = 90;

/** Spreads the exercises over the pages that they need, so that the last does not hold just one or two. */
function spacingOf(exercises: Exercise[]): number {
  const linesIn = (sentence: string, share = 1) => Math.ceil(sentence.length / (share * LETTERS_IN_LINE));
  const rows = exercises.map(({ kind, right, wrong }) =>
    kind === 'choose'
      ? { share: 0.5, height: HEIGHTS.line * linesIn(right, 0.42) * (1 + wrong.length) }
      : { share: 1, height: HEIGHTS.line * linesIn(right) + HEIGHTS[kind] },
  );
  const fixed = HEIGHTS.heading + HEIGHTS.instruction * new Set(exercises.map(({ kind }) => kind)).size;
  const height = rows.reduce((sum, row) => sum + row.share * (row.height + HEIGHTS.item), fixed);
  // The estimate is rough, so a page that is nearly full counts as spilling over.
  const spare = (Math.ceil(height / HEIGHTS.page + 0.05) - 0.25) * HEIGHTS.page - height;
  const each = spare / rows.reduce((sum, { share }) => sum + share, 0);
  return Math.max(0, ...ITEM_SPACINGS.filter((spacing) => spacing <= each));
}

/** The key starts on a page of its own. */
export function worksheet(exercises: Exercise[], language: string): Sheet {
  const ordered = inPrintedOrder(exercises);
  const numbered = (items: Exercise[], content: (exercise: Exercise) => Html, layout = '') =>
    html`<ol class="numbered ${layout}">
      ${items.map((exercise) => html`<li><span class="lead">${ordered.indexOf(exercise) + 1}</span>${content(exercise)}</li>`)}
    </ol>`;

  const parts = Array.from(
    Map.groupBy(ordered, ({ kind }) => kind),
    ([kind, items]) =>
      html`<h2>
          ${paragraphOf(words.instructions[kind], kind === 'find' && items.some(pointsAtMistake) && words.underlined)}
        </h2>
        ${numbered(items, (exercise) => html`<div class="example" lang="${language}">${question(exercise)}</div>`, kind === 'choose' ? 'paired' : '')}`,
  );
  const ruleFor = ({ rule, construction }: Exercise) => rule ?? ruleForMistake(construction, language);
  const answer = (exercise: Exercise) => {
    const { right, wrong, alsoRight, title } = exercise;
    const isFirstOnRule = ordered.find((other) => ruleFor(other) === ruleFor(exercise)) === exercise;
    return html`<div>
      <p class="example" lang="${language}">${withMark(changedPart(right, wrong[0]))}</p>
      ${alsoRight.length > 0 && html`<p>${words.also} <span lang="${language}">${alsoRight.join(' ')}</span></p>`}
      <p class="aside">${[title, isFirstOnRule && ruleFor(exercise)].filter(Boolean).join(' · ')}</p>
    </div>`;
  };

  const title = capitalise(words.title({ language: languageName(language) }));
  const body = html`<h1>${title}</h1>
    <div class="blanks aside">
      <p class="blank">${words.name}</p>
      <p class="blank">${words.date}</p>
    </div>
    <div class="spacing-${spacingOf(ordered)}">${parts}</div>
    <section class="key">
      <h2>${words.key}</h2>
      ${numbered(ordered, answer)}
    </section>`;
  return { title, body };
}
