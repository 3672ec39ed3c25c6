<script lang="ts">
  import type { About, Lesson } from '../../electron/engine/check/lessons/lesson.ts';
  import type { Question } from '../../electron/engine/predict/question.ts';
  import { capitalise } from '../../electron/engine/text/letters.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';

  const { question, about, onTeach }: { question: Question; about: About; onTeach: (lesson: Lesson) => unknown } =
    $props();
</script>

<div class="card stack">
  <h2>{strings.teaching.question(question)}</h2>
  <div class="row">
    {#each question.tags as tag (tag)}
      <button onclick={() => onTeach({ ...about, kind: 'class', word: question.word, tag })}>
        {capitalise(strings.grammar.tags[tag])}
      </button>
    {/each}
  </div>
  <p class="quiet small">{strings.teaching.questionNote}</p>
</div>

<style>
  .card {
    gap: 0.6rem;
    border-color: var(--accent);
  }

  h2 {
    font-size: 1.2rem;
  }
</style>
