<script lang="ts">
  import { strings } from '../../electron/engine/wording/strings.ts';
  import icon from '../../resources/icon.svg';
  import LocalePicker from './LocalePicker.svelte';
  import TrainingBar from './TrainingBar.svelte';
  import { SCREENS, type Workspace } from './workspace.svelte.ts';

  const { workspace }: { workspace: Workspace } = $props();
</script>

<nav class="unprinted" aria-label={workspace.locale && strings.screens.label}>
  <p class="name"><img src={icon} alt="" width="28" height="28" /><span>Calque</span></p>
  {#key workspace.locale}
    {#each [...SCREENS, 'settings'] as const as screen (screen)}
      <button
        class="bare"
        aria-current={workspace.screen === screen ? 'page' : undefined}
        onclick={() => (workspace.screen = screen)}
      >
        {strings.screens[screen]}
      </button>
    {/each}
    <div class="training"><TrainingBar {workspace} /></div>
  {/key}
  <div class="locale"><LocalePicker {workspace} /></div>
</nav>

<style>
  nav {
    grid-area: side;
    position: sticky;
    top: 0;
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    height: 100vh;
    padding: 1.1rem 0.9rem;
    border-right: 1px solid var(--line);
  }

  .name {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    margin: 0 0.6rem 1.6rem;
    font: 600 1.35rem var(--serif);
  }

  button {
    text-align: left;
  }

  .training {
    margin-top: auto;
  }

  .locale {
    margin-top: 0.75rem;
  }

  @media (width < 52rem) {
    nav {
      position: static;
      flex-flow: row wrap;
      align-items: center;
      gap: 0;
      height: auto;
      padding: 0.6rem 0.75rem 0;
      border: 0;
    }

    .name {
      display: none;
    }

    button {
      flex: 1 1 5.5rem;
      padding-inline: 0.2rem;
      font-size: 0.8rem;
      text-align: center;
    }

    .training {
      width: 100%;
    }

    .locale {
      margin: 0.25rem auto 0;
    }
  }

  @media (width < 35rem) {
    button {
      flex-basis: 33%;
    }
  }
</style>
