<script lang="ts" module>
  import { pageOf, SHEET_STYLES, type Sheet } from '../../electron/documents/sheets/sheet.ts';

  const styles = new CSSStyleSheet();
  styles.replaceSync(SHEET_STYLES);
  document.adoptedStyleSheets.push(styles);
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { fileStem } from '../../electron/classroom/names.ts';
  import { strings } from '../../electron/engine/wording/strings.ts';
  import { saveFile, savePdf } from '../app/files.ts';
  import { notices } from '../app/notices.svelte.ts';

  interface Props {
    sheet: Sheet;
    onOpenEssay?: (id: number) => void;
    /** Further buttons. */
    children?: Snippet;
  }
  const { sheet, onOpenEssay, children }: Props = $props();

  const savePage = () => notices.guard(() => saveFile(`${fileStem(sheet.title)}.html`, 'text/html', pageOf(sheet)));
  const saveAsPdf = () => notices.guard(() => savePdf(`${fileStem(sheet.title)}.pdf`, pageOf(sheet)));

  /** The sheet's links stay within the page, which itself never navigates. */
  function follow(event: MouseEvent) {
    const link = (event.target as Element).closest('a');
    if (!link) return;
    event.preventDefault();
    if (link.dataset.essay) onOpenEssay?.(Number(link.dataset.essay));
    else document.getElementById(link.hash.slice(1))?.scrollIntoView({ block: 'center' });
  }
</script>

<div class="row unprinted">
  {@render children?.()}
  <button class="save" onclick={savePage}>{strings.sheet.save}</button>
  <button onclick={saveAsPdf}>{strings.handBack.pdf}</button>
  <button class="primary" onclick={() => print()}>{strings.sheet.print}</button>
</div>
<!-- eslint-disable-next-line svelte/no-at-html-tags -- `Html` has escaped all text. -->
<article class="sheet" {@attach (article) => on(article, 'click', follow)}>{@html sheet.body.markup}</article>

<style>
  .save {
    margin-left: auto;
  }

  @media screen {
    article {
      box-shadow: 0 1px 8px #0002;
    }
  }
</style>
