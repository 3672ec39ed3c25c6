import { EXERCISE_KINDS, type Exercise } from '../../classroom/exercise-set.ts';
import { capitalise } from '../../engine/text/letters.ts';
import { languageName } from '../../engine/wording/formats.ts';
import { strings } from '../../engine/wording/strings.ts';
import { html, type Html } from './html.ts';
import type { Sheet } from './sheet.ts';

const words = strings.sheets.worksheet;
const BLANK = html`<p class="blank"></p>`;

function question({ kind, options, mistakes, ending }: Exercise): Html {
  if (kind === 'choose') return html`${options.map((option) => html`<p><span class="box"></span>${option}</p>`)}`;
  if (kind === 'order')
    return html`<p>
        ${options.map((word) => html`<span class="tile">${word}</span>`)} ${/[?？]/.test(ending) && ending}
      </p>
      ${BLANK}`;
  return html`<p>${mistakes[0].text}</p>
    ${BLANK}`;
}

/** The key starts on a page of its own. */
export function worksheet(exercises: Exercise[], language: string): Sheet {
  const ordered = EXERCISE_KINDS.flatMap((kind) => exercises.filter((exercise) => exercise.kind === kind));
  const numbered = (items: Exercise[], content: (exercise: Exercise) => Html) =>
    html`<ol class="numbered">
      ${items.map((exercise) => html`<li><span class="lead">${ordered.indexOf(exercise) + 1}</span>${content(exercise)}</li>`)}
    </ol>`;

  const parts = Array.from(
    Map.groupBy(ordered, ({ kind }) => kind),
    ([kind, items]) =>
      html`<h2>${words.instructions[kind]}</h2>
        ${numbered(items, (exercise) => html`<div class="example" lang="${language}">${question(exercise)}</div>`)}`,
  );
  const answer = ({ kind, right, alsoRight, mistakes: [{ title, message }] }: Exercise) =>
    html`<div>
      <p class="example" lang="${language}">${right}</p>
      ${kind !== 'choose' && alsoRight.length > 0 && html`<p>${words.also} <span lang="${language}">${alsoRight.join(' ')}</span></p>`}
      <p class="aside">${title}. ${message}</p>
    </div>`;

  const title = capitalise(words.title({ language: languageName(language) }));
  const body = html`<h1>${title}</h1>
    <div class="blanks aside">
      <p class="blank">${words.name}</p>
      <p class="blank">${words.date}</p>
    </div>
    ${parts}
    <section class="key">
      <h2>${words.key}</h2>
      <p class="aside">${words.keyNote}</p>
      ${numbered(ordered, answer)}
    </section>`;
  return { title, body };
}
