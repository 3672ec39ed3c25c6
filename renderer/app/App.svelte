<script lang="ts">
  import { untrack } from 'svelte';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import Classroom from '../classroom/Classroom.svelte';
  import { Desk } from '../classroom/desk.svelte.ts';
  import Differences from '../differences/Differences.svelte';
  import Exercises from '../exercises/Exercises.svelte';
  import { Workbook } from '../exercises/workbook.svelte.ts';
  import Library from '../library/Library.svelte';
  import { Draft } from '../sentence/draft.svelte.ts';
  import { save } from '../sentence/save.ts';
  import Sentence from '../sentence/Sentence.svelte';
  import Settings from '../settings/Settings.svelte';
  import { Translation } from '../translation/translation.svelte.ts';
  import Dialog from './Dialog.svelte';
  import { dialogs } from './dialogs.svelte.ts';
  import { ignoreRepeat } from './double-clicks.ts';
  import NoticeBar from './NoticeBar.svelte';
  import { notices } from './notices.svelte.ts';
  import PairPicker from './PairPicker.svelte';
  import { bridge, send } from './send.ts';
  import Sidebar from './Sidebar.svelte';
  import { typed } from './typed.svelte.ts';
  import { Workspace } from './workspace.svelte.ts';

  const workspace = new Workspace(send);
  const draft = new Draft(workspace, 'sentence');
  const translation = new Translation(workspace);
  const desk = new Desk(workspace);
  const workbook = new Workbook(workspace);
  const pairInUse = $derived(workspace.model && workspace.pair);

  // Before all else, so that nothing is typed over it. A damaged database fails once, and is then set aside.
  typed
    .load()
    .catch(() => typed.load())
    .catch(notices.showFailure);
  void notices.guard(() => workspace.open());
  // An error belongs to the screen, the pair and the language that it came in.
  $effect(() => {
    void [workspace.screen, workspace.pair, workspace.locale];
    untrack(() => notices.dismissError());
  });
  $effect(() => void (document.documentElement.lang = workspace.locale));
  $effect(() => {
    if (pairInUse) untrack(() => void workspace.completeModel().catch(notices.showFailure));
  });
  // Not while essays are being marked: each decision would begin it anew.
  $effect(() => {
    void workspace.screen;
    if (workspace.model) void workspace.learnFromClasses().catch(notices.showFailure);
  });
  bridge?.onMenu((command) => {
    if (command !== 'save') workspace.screen = command;
    else if (workspace.screen === 'sentence') void save(draft, translation);
  });
</script>

<svelte:window onclickcapture={ignoreRepeat} />

<div class="app">
  <Sidebar {workspace} />
  {#key workspace.locale}
    <header class="unprinted"><PairPicker {workspace} /></header>
    <main>
      {#if workspace.screen === 'differences'}
        <Differences {workspace} />
      {:else if workspace.screen === 'library'}
        <Library {workspace} {draft} />
      {:else if workspace.screen === 'settings'}
        <Settings {workspace} />
      {:else if workspace.target?.target === false}
        <div class="stack">
          <h1>{strings.screens[workspace.screen]}</h1>
          <p>{strings.sentence.unreadable({ language: workspace.names.target })}</p>
          <p>
            <button class="primary" onclick={() => (workspace.screen = 'differences')}>
              {strings.sentence.seeDifferences}
            </button>
          </p>
        </div>
      {:else if workspace.screen === 'sentence'}
        <Sentence {workspace} {draft} {translation} />
      {:else if workspace.screen === 'classroom'}
        <Classroom {workspace} {desk} />
      {:else}
        <Exercises {workspace} {workbook} />
      {/if}
    </main>
    <NoticeBar />
    {#if dialogs.current}{#key dialogs.current}<Dialog question={dialogs.current} />{/key}{/if}
  {/key}
</div>

<style>
  .app {
    display: grid;
    grid-template: 'side header' auto 'side main' 1fr / 13rem minmax(0, 1fr);
    min-height: 100vh;
  }

  header {
    grid-area: header;
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 0.8rem 1rem;
    border-bottom: 1px solid var(--line);
    background: var(--paper);
  }

  main {
    grid-area: main;
    justify-self: center;
    width: min(100%, 58rem);
    padding: 2.25rem clamp(1rem, 4vw, 2.5rem) 6rem;
  }

  /* An essay has its marks beside it. */
  main:has(:global(.wide)) {
    width: min(100%, 70rem);
  }

  @media (width < 52rem) {
    .app {
      grid-template: 'side' auto 'header' auto 'main' 1fr / minmax(0, 1fr);
    }

    header {
      position: static;
    }
  }

  @media print {
    .app {
      display: block;
      min-height: 0;
    }

    main {
      width: auto;
      padding: 0;
    }
  }
</style>
