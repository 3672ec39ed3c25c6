import type { Attachment } from 'svelte/attachments';
import { LOOKS, type Category } from '../../electron/classroom/categories.ts';

export const colourOf = (kind: Category) =>
  `light-dark(${LOOKS[kind].colour}, color-mix(in oklch, ${LOOKS[kind].colour} 45%, white))`;

/** Gives an element its kind's `--line-style` and `--colour`. The content policy allows no style attribute. */
export const lookOf =
  (kind: Category): Attachment<HTMLElement> =>
  ({ style }) => {
    style.setProperty('--line-style', LOOKS[kind].line);
    style.setProperty('--colour', colourOf(kind));
  };
