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

  dismiss(): void {
    this.current = undefined;
  }

  /** Runs an action, and shows why if it fails. Being cancelled is no failure. */
  async guard(action: () => Promise<unknown>): Promise<void> {
    try {
      await action();
    } catch (error) {
      const { code, message } = failureOf(error);
      if (code !== 'cancelled') this.show({ message, isError: true });
    }
  }
}

export const notices = new Notices();
