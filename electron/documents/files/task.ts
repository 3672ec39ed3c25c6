import { identify } from '../../engine/text/identify.ts';
import { locale } from '../../engine/wording/locale.ts';
import { profiles } from '../../packs/packs.ts';

/** Bytes. A shorter paragraph in the essay's language may be a title, or a prompt within the task. */
const FULL_PARAGRAPH = 80;

/** Passes over what stands above an essay in another language. A text with no essay in it is left whole. */
export function withoutTask(text: string, language?: string): string {
  if (language === undefined || !profiles().codes.includes(language)) return text;
  const paragraphs = text.split('\n\n');
  let start = 0;
  for (const [index, paragraph] of paragraphs.entries()) {
    // A task is most often in English or in the teacher's language, so less evidence is asked for those.
    const isOwn = identify(paragraph, [language, 'en', locale()], profiles()) === language;
    if (isOwn && Buffer.byteLength(paragraph) >= FULL_PARAGRAPH) break;
    if (!isOwn && index < paragraphs.length - 1) start = index + 1;
    else if (!isOwn) return text;
  }
  return paragraphs.slice(start).join('\n\n');
}
