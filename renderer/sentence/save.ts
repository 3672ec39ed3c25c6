import { strings } from '../../electron/engine/wording/strings.ts';
import { notices } from '../app/notices.svelte.ts';
import type { Translation } from '../translation/translation.svelte.ts';
import type { Draft } from './draft.svelte.ts';

export const unsaved = (draft: Draft, translation: Translation) =>
  [draft, ...(translation.isShownUnder(draft) ? [translation.draft] : [])].filter(({ canSave }) => canSave);

/** A translation is saved as an entry of its own, with a note of what it translates and who made it. */
export const save = (draft: Draft, translation: Translation) =>
  notices.guard(async () => {
    const origin = translation.isMachines ? `${strings.translation.machine}: ${draft.text}` : draft.text;
    const drafts = unsaved(draft, translation);
    await Promise.all(
      drafts.map((each) => each.save(each === draft || !draft.isNative ? '' : origin.slice(0, 20_000))),
    );
    if (drafts.length > 0) notices.show({ message: strings.sentence.saved });
  });
