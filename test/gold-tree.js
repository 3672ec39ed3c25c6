import { languageOf } from '../electron/engine/languages/languages.ts';
import { tokenize } from '../electron/engine/text/tokenize.ts';

/**
 * A model-labelled tree, so that a rule is tested whatever the reader does. Each word of `labels` is a class, the
 * position of its head from 1, a relation and any features: `DET:2:det:Number=Sing`.
 */
export function goldTree(code, text, labels) {
  const tokens = tokenize(text, languageOf(code).writing);
  return labels.split(' ').map((label, position) => {
    const [tag, head, relation, ...features] = label.split(':');
    const values = Object.fromEntries(features.map((feature) => feature.split('=')));
    return { ...tokens[position], tag, head: head - 1, relation, features: values };
  });
}
