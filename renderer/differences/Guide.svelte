<script lang="ts">
  import type { Differences } from '../../electron/app/differences.ts';
  import { CONSTRUCTION_TEXTS } from '../../resources/constructions/texts.ts';
  import { wording } from '../../resources/constructions/wording.ts';
  import { saveFile } from '../app/files.ts';
  import { strings } from '../strings.ts';
  import './guide.css';
  import stylesheet from './guide.css?raw';
  import { habitOf } from './habit.ts';

  const { differences, onClose }: { differences: Differences; onClose: () => void } = $props();
  const { names, model } = $derived(differences);
  const words = strings.guide;

  /** As many as fit on one page. */
  const MOST = 7;
  const entries = $derived(
    differences.constructions
      .flatMap(({ evidence: { native, target }, ...rest }) =>
        rest.verdict === 'differs' && native && target ? { ...rest, native, target } : [],
      )
      .slice(0, MOST),
  );
  const usual = (language: string, { share }: { share: number }) => ({
    language,
    first: share > 0.5,
    share: Math.max(share, 1 - share),
  });
  let sheet: HTMLElement;

  function save() {
    const page = document.implementation.createHTMLDocument(words.title(names));
    page.body.append(sheet.cloneNode(true));
    const head = `<meta charset="utf-8">${page.head.innerHTML}<style>${stylesheet}${'</'}style>`;
    saveFile(
      `calque-${model.native}-${model.target}.html`,
      'text/html',
      `<!doctype html><html lang="en"><head>${head}</head>${page.body.outerHTML}</html>`,
    );
  }
</script>

<div class="row unprinted">
  <button class="back" onclick={onClose} {@attach (button) => button.focus()}>← {words.back}</button>
  <button onclick={save}>{words.save}</button>
  <button class="primary" onclick={() => print()}>{words.print}</button>
</div>

<article class="guide" bind:this={sheet}>
  <h1>{words.title(names)}</h1>
  <p class="aside">{entries.length > 0 ? words.intro : strings.differences.none}</p>
  <ol>
    {#each entries as { id, title, native, target, example }, index (id)}
      <li>
        <div>
          <h2>{index + 1}. {title}</h2>
          <p>{wording.contrast(CONSTRUCTION_TEXTS[id], usual(names.native, native), usual(names.target, target))}</p>
          <p class="aside">
            {#if target.exceptions.length > 0}
              {strings.differences.exceptions(names.target, habitOf(id, target).otherSide)}
              <i lang={model.target}>{target.exceptions.join(', ')}</i>.
            {:else}
              {CONSTRUCTION_TEXTS[id].ruleOfThumb}
            {/if}
          </p>
        </div>
        <div class="example" lang={model.target}>
          {#if example?.wrong}<p>✗ {example.wrong}</p>{/if}
          {#if example}<p>✓ <strong>{example.right}</strong></p>{/if}
        </div>
      </li>
    {/each}
  </ol>
  <p class="aside">{words.footer}</p>
</article>

<style>
  .back {
    margin-right: auto;
  }
</style>
