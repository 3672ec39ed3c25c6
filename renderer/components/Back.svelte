<!-- Takes the focus when it appears, since the control that led here has gone. -->
<script lang="ts">
  import { strings } from '../../electron/engine/wording/strings.ts';

  const { onclick }: { onclick: () => void } = $props();
</script>

<button {onclick} {@attach (button) => button.focus()}>
  <span aria-hidden="true">←</span>
  {strings.back}
</button>
