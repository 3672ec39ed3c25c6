<script lang="ts">
  import type { Output } from '../../electron/api.ts';
  import { FEEDBACK_LEVELS, type FeedbackLevel } from '../../electron/classroom/feedback.ts';
  import { Html } from '../../electron/documents/sheets/html.ts';
  import { capitalise } from '../../electron/engine/text/letters.ts';
  import { languageName } from '../../electron/engine/wording/formats.ts';
  import { locale, LOCALES, type Locale } from '../../electron/engine/wording/locale.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Listing } from '../../electron/store/library.ts';
  import { saveFile } from '../app/files.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { Query } from '../app/query.svelte.ts';
  import { Remembered } from '../app/remembered.svelte.ts';
  import { send } from '../app/send.ts';
  import Back from '../components/Back.svelte';
  import { bytesOf } from '../components/bytes.ts';
  import Field from '../components/Field.svelte';
  import Problem from '../components/Problem.svelte';
  import SheetView from '../components/SheetView.svelte';

  const { essays, onClose }: { essays: Listing[]; onClose: () => void } = $props();
  const words = strings.handBack;
  const level = new Remembered<FeedbackLevel>('feedback level', 'corrections');
  const language = new Remembered<Locale>('feedback language', locale());
  const pages = new Query<Output<'feedbackPages'>>();
  const request = $derived({ essays: essays.map(({ id }) => id), level: level.value, locale: language.value });
  const unreviewed = $derived(essays.filter(({ isReviewed }) => !isReviewed).length);

  $effect(() => {
    const asked = request;
    void pages.ask(() => send('feedbackPages', asked));
  });

  const saveWord = () =>
    notices.guard(async () => {
      const { name, base64 } = await send('feedbackFile', { ...request, format: 'docx' });
      await saveFile(name, 'application/octet-stream', bytesOf(base64));
    });
</script>

<div class="stack unprinted">
  <p><Back onclick={onClose} /></p>
  <h1>{words.title({ count: essays.length })}</h1>
  <div class="row">
    <Field label={words.level}>
      <select bind:value={level.value}>
        {#each FEEDBACK_LEVELS as value (value)}<option {value}>{words.levels[value]}</option>{/each}
      </select>
    </Field>
    <Field label={words.language}>
      <select bind:value={language.value}>
        {#each LOCALES as code (code)}<option value={code} lang={code}>
            {capitalise(languageName(code, code))}
          </option>{/each}
      </select>
    </Field>
  </div>
  {#if unreviewed > 0}<p class="small">{words.unreviewed({ count: unreviewed })}</p>{/if}
  {#if essays.length > 1}<p class="quiet small">{words.many}</p>{/if}
</div>
<Problem message={pages.error} />
{#if pages.value}
  <SheetView sheet={{ title: pages.value.title, body: new Html(pages.value.markup) }}>
    <button onclick={saveWord}>{words.word({ count: essays.length })}</button>
  </SheetView>
{/if}
