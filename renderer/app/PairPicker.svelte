<script lang="ts">
  import { strings } from '../../electron/engine/wording/strings.ts';
  import type { Pair } from '../../electron/engine/languages/pair.ts';
  import LanguageOptions from '../components/LanguageOptions.svelte';
  import { notices } from './notices.svelte.ts';
  import type { Workspace } from './workspace.svelte.ts';

  const { workspace }: { workspace: Workspace } = $props();
  const choose = (side: keyof Pair, code: string) => notices.guard(() => workspace.chooseSide(side, code));
  const teaches = $derived(workspace.screen === 'classroom');

  /** A list shows the pair that is in use, also when the change has failed. */
  async function pick(side: keyof Pair, list: HTMLSelectElement) {
    await choose(side, list.value);
    list.value = workspace.pair[side];
  }
</script>

<div class="row">
  <label>
    <span class="quiet">{teaches ? strings.pair.learnersNative : strings.pair.native}</span>
    <select value={workspace.pair.native} onchange={({ currentTarget }) => pick('native', currentTarget)}>
      <LanguageOptions languages={workspace.languages} />
    </select>
  </label>
  <button
    class="bare"
    aria-label={strings.pair.swap}
    title={strings.pair.swap}
    onclick={() => choose('native', workspace.pair.target)}
  >
    ⇄
  </button>
  <label>
    <span class="quiet">{teaches ? strings.pair.learnersTarget : strings.pair.target}</span>
    <select value={workspace.pair.target} onchange={({ currentTarget }) => pick('target', currentTarget)}>
      <optgroup label={strings.pair.readable}>
        <LanguageOptions languages={workspace.languages.filter(({ target }) => target)} />
      </optgroup>
      <optgroup label={strings.pair.comparable}>
        <LanguageOptions languages={workspace.languages.filter(({ target }) => !target)} />
      </optgroup>
    </select>
  </label>
</div>

<style>
  .row {
    flex-wrap: nowrap;
    justify-content: center;
    align-items: end;
  }

  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.6rem;
    min-width: 0;
  }

  select {
    width: 9.5rem;
    font-weight: 550;
  }
</style>
