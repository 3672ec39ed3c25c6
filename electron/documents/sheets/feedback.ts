import { changeOf, type Feedback, type Note } from '../../classroom/feedback.ts';
import { runsOf } from '../../classroom/marks.ts';
import { locale } from '../../engine/wording/locale.ts';
import { strings } from '../../engine/wording/strings.ts';
import { html, type Html } from './html.ts';
import type { Sheet } from './sheet.ts';

const words = strings.sheets.feedback;

/** What stands above the line after marked words: “3 Agr”. */
export const tagOf = ({ number, code }: Note) => [number, code].filter(Boolean).join('\u00a0');

export const legendOf = ({ legend }: Feedback) => legend.map(({ code, name }) => `${code} = ${name}`).join(' · ');

// Spaces count in an essay, so these two are kept on one line.
// prettier-ignore
const underlined = (text: string, { kind }: Note) => html`<mark class="marked ${kind}">${text || '‸'}</mark>`;
// prettier-ignore
const tag = (note: Note) => note.number !== undefined && html`<sup class="code ${note.kind}">${tagOf(note)}</sup>`;

function essayOf({ text, notes, language }: Feedback): Html {
  const runs = runsOf(text, notes).map(({ text, over, closing }) => [
    over.length > 0 ? underlined(text, over[0]) : text,
    closing.map(tag),
  ]);
  // prettier-ignore
  return html`<p class="essay" lang="${language}">${runs}</p>`;
}

const noteOf = (note: Note, language: string) =>
  html`<li>
    <span class="lead code ${note.kind}">${note.number}</span>
    <div>
      <p><span class="example" lang="${language}">${changeOf(note)}</span> <span class="aside">${note.title}</span></p>
      ${note.comment && html`<p><em>${note.comment}</em></p>`}
      ${note.explanation && !note.isRepeat && html`<p class="aside">${note.explanation}</p>`}
    </div>
  </li>`;

function sheetOf(feedback: Feedback): Html {
  const { learner, about, task, comment, workOn, language } = feedback;
  const notes = feedback.notes.filter(({ number }) => number !== undefined);
  const points = workOn.map(
    ({ title, count, rule }, index) =>
      html`<li>
        <span class="lead">${index + 1}</span>
        <p><strong>${title}</strong> <span class="aside">${count}</span><br />${rule}</p>
      </li>`,
  );
  // prettier-ignore
  const remark = html`<p class="remark">${comment}</p>`;
  return html`<section class="feedback" lang="${locale()}">
    <h1>${learner}</h1>
    <p class="aside">${about.join(' · ')}</p>
    <p>${task}</p>
    ${essayOf(feedback)}
    <p class="aside">${legendOf(feedback)}</p>
    ${
      comment &&
      html`<div class="together">
        <h2>${words.comment}</h2>
        ${remark}
      </div>`
    }
    ${
      points.length > 0 &&
      html`<div class="together">
        <h2>${words.workOn}</h2>
        <ol class="notes">
          ${points}
        </ol>
      </div>`
    }
    ${
      notes.length > 0 &&
      html`<h2>${words.notes}</h2>
        <ol class="notes">
          ${notes.map((note) => noteOf(note, language))}
        </ol>`
    }
  </section>`;
}

/** Each learner's begins on a page of its own. */
export const feedbackSheet = (feedbacks: Feedback[]): Sheet => ({
  title: feedbacks.length === 1 ? feedbacks[0].learner : [words.title, ...feedbacks[0].about.slice(0, 2)].join(' – '),
  body: html`${feedbacks.map(sheetOf)}`,
});
