import { LOOKS } from '../../classroom/categories.ts';
import { locale } from '../../engine/wording/locale.ts';
import { html, Html } from './html.ts';

/** Something to print or save: the app shows the same markup that the file holds. */
export interface Sheet {
  title: string;
  body: Html;
}

/** Millimetres that can be added to each exercise. The content policy allows no style attribute, so each has a class. */
export const ITEM_SPACINGS = [2, 4, 6, 8, 10];

/** A sheet also leaves the app as a file of its own, so it uses nothing from the theme. */
export const SHEET_STYLES = `
@page { margin: 16mm; }
.sheet {
  --serif: 'Source Serif 4 Variable', Georgia, serif;
  box-sizing: border-box; width: 100%; max-width: 50rem; margin: 0 auto; padding: clamp(1rem, 4vw, 2.5rem);
  background: #fff; color: #22242a; color-scheme: light; overflow-wrap: anywhere;
  font: 10pt/1.4 'Inter Variable', system-ui, sans-serif;
  print-color-adjust: exact;
  @media print { max-width: none; padding: 0; }
  h1 { margin: 0 0 .2rem; font: 600 19pt/1.2 var(--serif); }
  h2 { margin: 1.5rem 0 .4rem; font: 600 13pt/1.3 var(--serif); break-after: avoid; break-inside: avoid; }
  h3, .lead { margin: 0; color: #0b6b6b; font-size: 10.5pt; font-weight: 600; }
  h3 { break-after: avoid; }
  section > h3 { margin-top: 1rem; }
  p { margin: .15rem 0 0; }
  a { color: inherit; text-decoration-color: #0b6b6b66; text-underline-offset: .2em; }
  @media print { a { text-decoration: none; } }
  ol, ul { margin: .5rem 0; padding: 0; list-style: none; }
  li, tr { break-inside: avoid; }
  mark { padding: 0; border-radius: 0; background: none; color: inherit; font-weight: 650; text-decoration: underline #0b6b6b; }
  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  th, td { padding: .25rem .6rem .25rem 0; border-bottom: 1px solid #e4e0d8; text-align: left; font-weight: 400; }
  thead th { color: #5c5f67; font-size: 9pt; }
  svg { width: min(7rem, 12vw); height: .9rem; margin-right: .4rem; overflow: visible; vertical-align: middle; fill: #0b6b6b; }
  svg.expected { fill: #8f929a; }
  polyline { fill: none; stroke: #0b6b6b; stroke-width: 1.5; vector-effect: non-scaling-stroke; }
  .aside { color: #5c5f67; font-size: 9pt; }
  .example { font: 11pt/1.4 var(--serif); }
  .split > li { display: grid; grid-template-columns: 11fr 9fr; align-items: center; gap: 1.25rem; padding: .5rem 0; border-top: 1px solid #d9d5cc; }
  .quotes > li { display: grid; grid-template-columns: 7rem 1fr; align-items: baseline; gap: .75rem; padding: .25rem 0; }
  .numbered > li { display: grid; grid-template-columns: 1.8rem 1fr; align-items: baseline; padding: .3rem 0; }
  .paired { display: grid; grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr)); column-gap: 1rem; }
  .paired p { padding-left: 1.45em; text-indent: -1.45em; }
  ${ITEM_SPACINGS.map((mm) => `.spacing-${mm} li { margin-bottom: ${mm}mm; }`).join(' ')}
  .numbered .example { font-size: 11.5pt; }
  .blank { height: 1.7rem; border-bottom: 1px solid #8f929a; }
  .blanks { display: grid; grid-template-columns: 2fr 1fr; gap: 2rem; margin: .6rem 0 0; line-height: 2.4; }
  .tile { display: inline-block; margin: .1rem .3rem .1rem 0; padding: 0 .5rem; border: 1px solid #c9c5bc; border-radius: 5px; }
  .box { display: inline-block; width: .7em; height: .7em; margin-right: .6em; border: 1px solid #5c5f67; border-radius: 2px; }
  .gap { display: inline-block; width: 16rem; max-width: 100%; height: 1.5rem; border-bottom: 1px solid #8f929a; }
  .key, .feedback + .feedback { break-before: page; }
  @media screen { .key, .feedback + .feedback { margin-top: 3rem; padding-top: 2rem; border-top: 1px dashed #8f929a; } }
  .key h2 { margin-top: 0; }
  .key ol, .feedback > .notes { columns: 2 16rem; gap: 1.5rem; }
  .key li { padding: .15rem 0; }
  .key .example { font-size: 10pt; }
  .key .aside { font-size: 8pt; line-height: 1.3; }
  .essay { margin: 1rem 0 .5rem; padding: .6rem 0; border-block: 1px solid #d9d5cc; font: 12pt/2 var(--serif); white-space: pre-line; }
  .essay mark { font-weight: inherit; text-decoration: underline solid #22242a 1.5px; text-decoration-skip-ink: none; text-underline-offset: .22em; }
  .essay sup { margin-left: .1em; font: 600 7.5pt/0 'Inter Variable', system-ui, sans-serif; white-space: nowrap; }
  .notes > li { display: grid; grid-template-columns: 1.8rem 1fr; align-items: baseline; padding: .2rem 0; }
  .notes p { margin: 0; }
  .notes .example { margin-right: .6em; }
  .remark { padding: .1rem 0 .1rem .8rem; border-left: 3px solid #0b6b6b; font: 11pt/1.45 var(--serif); white-space: pre-line; }
  .together { break-inside: avoid; }
${Object.entries(LOOKS)
  .map(
    ([kind, { line, colour }]) =>
      `  mark.${kind}.marked { text-decoration-style: ${line}; text-decoration-color: ${colour}; } .${kind}.code { color: ${colour}; }`,
  )
  .join('\n')}
}`;

/** A whole web page, which can load nothing and run nothing. */
export const pageOf = ({ title, body }: Sheet) =>
  html`<!doctype html>
    <html lang="${locale()}">
      <meta charset="utf-8" />
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${title}</title>
      ${new Html(`<style>${SHEET_STYLES}</style>`)}
      <article class="sheet">${body}</article>
    </html>`.markup;
