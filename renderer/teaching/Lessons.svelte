<script lang="ts">
  import { lessonInWords } from '../../electron/engine/check/lessons/lesson.ts';
  import { dateAndTime } from '../../electron/engine/wording/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { StoredLesson } from '../../electron/store/lessons.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { Query } from '../app/query.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import { undoLesson } from './teach.ts';

  const { workspace }: { workspace: Workspace } = $props();
  const words = strings.teaching;
  const lessons = new Query<StoredLesson[]>();

  $effect(() => {
    const { model, send } = workspace;
    if (model) void lessons.ask(() => send('lessons', model));
  });
</script>

<h2>{words.lessons}</h2>
<ul class="card stack">
  {#each lessons.value?.toReversed() ?? [] as lesson (lesson.id)}
    <li>
      <div>
        <p class="sentence" lang={lesson.language}>{lesson.sentence}</p>
        <p class="quiet">{lessonInWords(lesson)} · {dateAndTime(lesson.taughtAt)}</p>
      </div>
      <button
        aria-label={words.undoLabel(lesson)}
        onclick={() => notices.guard(() => undoLesson(workspace, lesson.id))}
      >
        {strings.undo}
      </button>
    </li>
  {:else}
    <li class="quiet">{words.none}</li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    overflow-wrap: anywhere;
  }

  button {
    flex: none;
  }

  .sentence {
    font-size: 1.1rem;
  }
</style>
