<script lang="ts">
  import { DEFAULT_TAG_SETTINGS, TAG_SETTING_RANGES } from '../../electron/engine/contrast/tag-settings.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { sentFiles } from '../app/files.ts';
  import { notices } from '../app/notices.svelte.ts';
  import { isSamePair } from '../../electron/engine/languages/pair.ts';
  import type { Workspace } from '../app/workspace.svelte.ts';
  import Field from '../components/Field.svelte';
  import FilePicker from '../components/FilePicker.svelte';

  const { workspace }: { workspace: Workspace } = $props();
  const words = strings.models;
  const ACCEPTED = '.txt,.epub,.conllu';

  let nativeFiles = $state<FileList>();
  let targetFiles = $state<FileList>();
  let learnersTexts = $state(false);
  let isTraining = $state(false);
  const settings = $state({ ...DEFAULT_TAG_SETTINGS });

  async function train(event: SubmitEvent) {
    event.preventDefault();
    const { pair, names } = workspace;
    isTraining = true;
    await notices.guard(async () => {
      await workspace.trainModel({
        ...pair,
        nativeFiles: await sentFiles(nativeFiles),
        targetFiles: await sentFiles(targetFiles),
        learnersTexts,
        settings,
      });
      const isInView = isSamePair(pair, workspace.pair);
      if (isInView) workspace.modelChanged();
      notices.show({
        message: isInView ? strings.training.done : strings.training.doneFor({ pair: strings.pair.name(names) }),
      });
    });
    isTraining = false;
  }
</script>

<form class="card stack" onsubmit={train}>
  <h3>{words.trainTitle}</h3>
  <p class="quiet small">{words.trainIntro}</p>
  <div class="row">
    <FilePicker
      label={learnersTexts ? words.learnersFiles(workspace.names) : words.texts({ language: workspace.names.native })}
      multiple
      accept={ACCEPTED}
      bind:files={nativeFiles}
    />
    <FilePicker
      label={words.texts({ language: workspace.names.target })}
      multiple
      accept={ACCEPTED}
      bind:files={targetFiles}
    />
  </div>
  <label class="small">
    <input type="checkbox" bind:checked={learnersTexts} />
    {words.learnersTexts(workspace.names)}
  </label>
  <details class="small">
    <summary>{words.advanced}</summary>
    <div class="row">
      {#each ['vectorSize', 'cellSize', 'runs', 'seed'] as const as name (name)}
        <Field label={words.fields[name]}>
          <input type="number" required {...TAG_SETTING_RANGES[name]} bind:value={settings[name]} />
        </Field>
      {/each}
      <Field label={words.fields.objective}>
        <select bind:value={settings.objective}>
          {#each Object.entries(words.objectives) as [value, label] (value)}<option {value}>{label}</option>{/each}
        </select>
      </Field>
    </div>
  </details>
  <p><button class="primary" disabled={isTraining || workspace.training?.isAskedFor}>{words.train}</button></p>
</form>
