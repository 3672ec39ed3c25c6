<script lang="ts">
  import type { HardSentence } from '../../electron/app/classroom.ts';
  import { listOf } from '../../electron/engine/wording/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Class } from '../../electron/store/classes.ts';
  import { Query } from '../app/query.svelte.ts';
  import { send } from '../app/send.ts';
  import ExplanationCard from '../components/ExplanationCard.svelte';
  import Field from '../components/Field.svelte';
  import Problem from '../components/Problem.svelte';

  let { group, native, text = $bindable() }: { group: Class; native: string; text: string } = $props();
  const words = strings.reading;
  const hardest = new Query<HardSentence[]>();

  const learned = send('learnFromClasses', {});

  $effect(() => {
    const request = { classId: group.id, native, text };
    void hardest.ask(async () => {
      await learned;
      return request.text.trim() ? send('hardSentences', request) : undefined;
    });
  });
</script>

<Field label={words.box}>
  <textarea class="sentence" lang={group.target} spellcheck="false" bind:value={text}></textarea>
</Field>
<Problem message={hardest.error} />
{#if hardest.value}<h2 class="label">{hardest.value.length > 0 ? words.hardest : words.none}</h2>{/if}
{#each hardest.value ?? [] as sentence, index (index)}
  <blockquote class="sentence" lang={group.target}>{sentence.text}</blockquote>
  <ol class="stack">
    {#each sentence.mistakes.slice(0, 3) as mistake (mistake.text)}
      <ExplanationCard explanations={[mistake]} language={group.target} upper="right">
        <span class="badge">{words.speakers({ languages: listOf(mistake.natives) })}</span>
      </ExplanationCard>
    {/each}
  </ol>
{/each}

<style>
  blockquote {
    margin-top: 1rem;
  }
</style>
