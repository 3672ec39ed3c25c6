import type { Tag } from '../../electron/engine/text/tags.ts';
import { listOf } from '../../electron/engine/wording/formats.ts';
import { strings } from '../../electron/engine/wording/strings.ts';

export const tagName = (tag: Tag) => strings.grammar.tags[tag];
export const tagPairName = (tags: Tag[]) => listOf(tags.map(tagName));
