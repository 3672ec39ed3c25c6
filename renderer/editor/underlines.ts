/** Findings, underlined in the text. They keep to their words while the text around them is edited. */
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import type { Finding } from '../../electron/engine/check/findings.ts';
import { KINDS } from '../../electron/engine/mistakes/kinds.ts';
import { LOOKS } from '../../electron/classroom/categories.ts';
import { colourOf } from '../entry/look.ts';

export const underline = StateEffect.define<Finding[]>();

const decorationOf = ({ kind, start, end }: Finding) =>
  Decoration.mark({ class: 'finding', attributes: { 'data-kind': kind } }).range(start, end);

const field = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects }) {
    const findings = effects.find((effect) => effect.is(underline))?.value;
    if (findings) return Decoration.set(findings.map(decorationOf), true);
    return changes.empty ? marks : marks.update({ filter: (from, to) => !changes.touchesRange(from, to) }).map(changes);
  },
  provide: (own) => EditorView.decorations.from(own),
});

const theme = EditorView.theme({
  '.finding': { cursor: 'pointer', borderRadius: '3px', textUnderlineOffset: '0.2em', textDecorationSkipInk: 'none' },
  '.finding:hover': { background: 'var(--wash)' },
  ...Object.fromEntries(
    KINDS.map((kind) => [
      `[data-kind="${kind}"]`,
      { textDecoration: `underline ${LOOKS[kind].line} ${colourOf(kind)} 2px` },
    ]),
  ),
});

export const underlines = [field, theme];
