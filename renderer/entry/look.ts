import type { Attachment } from 'svelte/attachments';
import { LOOKS, type Category } from '../../electron/classroom/categories.ts';

/** Gives an element its kind's `--line-style` and `--colour`. The content policy allows no style attribute. */
export const lookOf =
  (kind: Category): Attachment<HTMLElement> =>
  ({ style }) => {
    const { line, colour } = LOOKS[kind];
    style.setProperty('--line-style', line);
    style.setProperty('--colour', `light-dark(${colour}, color-mix(in oklch, ${colour} 45%, white))`);
  };
