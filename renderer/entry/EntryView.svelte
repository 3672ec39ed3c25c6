<!-- A saved analysis as it was saved, or an essay under review. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { EssayMove } from '../../electron/app/roster.ts';
  import { dateAndTime } from '../../electron/engine/wording/formats.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import AnalysisView from '../analysis/AnalysisView.svelte';
  import { onClosing } from '../app/closing.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { bridge } from '../app/send.ts';
  import { stored } from '../app/stored.svelte.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import { assignmentName } from '../classroom/assignment-name.ts';
  import HandBack from '../classroom/HandBack.svelte';
  import Back from '../components/Back.svelte';
  import Field from '../components/Field.svelte';
  import DraftChanges from './DraftChanges.svelte';
  import { Editing, type OpenEntry } from './editing.svelte.ts';
  import EntryDetails from './EntryDetails.svelte';
  import { erase } from './erase.ts';
  import EssayFiling from './EssayFiling.svelte';
  import { pairNameOf } from './pair-name.ts';
  import Review from './Review.svelte';
  import { Reviewing } from './review.svelte.ts';

  interface Props {
    workspace: Workspace;
    /** As it was when it was opened. Key the component on it. */
    opened: OpenEntry;
    onOpen: (id: number) => unknown;
    onClose: () => void;
    next?: { label: string; go: () => unknown };
  }
  const { workspace, opened, onOpen, onClose, next }: Props = $props();
  const words = strings.review;

  const { id, analysis, review, learnerId } = untrack(() => opened);
  const editing = new Editing(
    untrack(() => opened),
    stored.change,
  );
  const { entry } = $derived(editing);
  const change: Editing['change'] = (changes) => notices.guard(() => editing.change(changes));
  const reviewing = new Reviewing(analysis, review, (review) => void change({ review }));
  let isHandingBack = $state(false);

  function flush() {
    reviewing.finish();
    return editing.flush();
  }
  // A browser says that it may close whenever its tab is hidden, which is too soon to finish a mark.
  onDestroy(onClosing(bridge ? flush : () => editing.flush()));
  onDestroy(() => reviewing.finish());
  scrollTo(0, 0);

  /** What cannot be saved stays on the screen. */
  const onceSaved = (action: () => unknown) => notices.guard(() => flush().then(action));

  function leave() {
    reviewing.finish();
    void editing.sendNow();
  }

  function toggleReviewed() {
    reviewing.finish();
    return change({ isReviewed: !entry.isReviewed });
  }

  const move = (to: EssayMove) => onceSaved(() => stored.change('moveEssay', { id, ...to }).finally(() => onOpen(id)));
  const eraseLearner = () =>
    onceSaved(
      async () => (await erase(learnerId === null ? { name: entry.label } : { learnerId }, workspace)) && onClose(),
    );

  const name = $derived([learnerId === null ? entry.label : entry.learner, entry.title].filter(Boolean).join(': '));
  const removed = $derived((['native', 'target'] as const).find((side) => workspace.namesOf(entry)[side] === ''));
  const facts = $derived([
    ...(learnerId === null ? [] : [entry.className, assignmentName(entry.assignment)]),
    (entry.draft > 1 || entry.isSuperseded) && strings.drafts.number(entry),
    pairNameOf(entry),
    strings.library.asSaved({ date: dateAndTime(entry.savedAt) }),
  ]);
</script>

<svelte:window onpagehide={leave} />

{#if isHandingBack}
  <HandBack essays={[entry]} onClose={() => (isHandingBack = false)} />
{:else}
  <div class="row">
    <Back onclick={() => onceSaved(onClose)} />
    <span class="spring"></span>
    {#if learnerId !== null}
      <button aria-pressed={entry.isReviewed} onclick={toggleReviewed}>
        {entry.isReviewed ? `✓ ${words.reviewed}` : words.markReviewed}
      </button>
      <button onclick={() => onceSaved(() => (isHandingBack = true))}>{strings.handBack.one}</button>
    {/if}
    {#if next && !(removed && learnerId === null)}<button onclick={() => onceSaved(next.go)}>{next.label}</button>{/if}
  </div>
  <div>
    <h1>{name || entry.summary.opening}</h1>
    <p class="quiet small">{facts.filter(Boolean).join(' · ')}</p>
  </div>
  {#if learnerId === null}
    <EntryDetails {editing} onErase={eraseLearner} />
    {#if removed}<p class="quiet small">{strings.pair.removed({ language: entry.summary.names[removed] })}</p>{/if}
    <AnalysisView
      {analysis}
      pair={removed ? undefined : { native: entry.native, target: entry.target }}
      names={entry.summary.names}
    />
  {:else}
    {#if entry.isSuperseded}<p class="card small">{strings.drafts.superseded}</p>{/if}
    {#if entry.changes}<DraftChanges changes={entry.changes} language={analysis.language} />{/if}
    <Review {reviewing} nativeName={entry.summary.names.native}>
      <div>
        <Field label={words.comment}>
          <textarea maxlength="20000" bind:value={() => entry.comment, (comment) => change({ comment })}></textarea>
        </Field>
      </div>
      <EntryDetails {editing} onErase={eraseLearner} />
      <EssayFiling {entry} onMove={move} />
    </Review>
  {/if}
{/if}

<style>
  h1 {
    overflow-wrap: anywhere;
  }
</style>
