import { untrack } from 'svelte';
import { failureOf } from '../../electron/result.ts';

export interface Notice {
  message: string;
  isError?: true;
  undo?: () => Promise<void>;
}

const CONFIRMATION_MS = 4000;

/** The one place where the outcome of an action is shown. Errors and offers to undo stay until they are dealt with. */
class Notices {
  current = $state.raw<Notice>();

  show(notice: Notice): void {
    this.current = notice;
    if (!notice.isError && !notice.undo) setTimeout(() => this.current === notice && this.dismiss(), CONFIRMATION_MS);
  }

  /** Being cancelled is no failure. */
  readonly showFailure = (error: unknown): void => {
    const { code, message } = failureOf(error);
    if (code !== 'cancelled') this.show({ message, isError: true });
  };

  dismiss(): void {
    this.current = undefined;
  }

  dismissError(): void {
    if (this.current?.isError) this.dismiss();
  }

  /** Runs an action, and shows why if it fails; if it succeeds, an earlier error is over. */
  async guard(action: () => Promise<unknown>): Promise<void> {
    const earlier = untrack(() => this.current);
    try {
      await action();
      if (this.current === earlier) this.dismissError();
    } catch (error) {
      this.showFailure(error);
    }
  }
}

export const notices = new Notices();
