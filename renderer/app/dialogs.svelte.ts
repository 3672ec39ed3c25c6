export interface Question {
  message: string;
  /** Listed under the message. */
  points?: string[];
  /** What the button that agrees says. */
  action: string;
  /** It cannot be undone, so Enter cancels. */
  isErasure?: boolean;
  /** Asks for a line of text, which starts as this. */
  text?: string;
  /** Further things to agree to, each with a box that starts empty. */
  extras?: Partial<Record<string, string>>;
}

export interface Answer {
  text: string;
  extras: string[];
}

/** The one question that the user is being asked. */
class Dialogs {
  current = $state.raw<Question & { settle: (answer?: Answer) => void }>();

  /** Gives nothing if it is cancelled, or if another is already open, as after a double click. */
  async ask(question: Question): Promise<Answer | undefined> {
    if (this.current) return undefined;
    const answer = await new Promise<Answer | undefined>((settle) => (this.current = { ...question, settle }));
    this.current = undefined;
    return answer;
  }

  async askText(message: string, action: string, text = ''): Promise<string | undefined> {
    return (await this.ask({ message, action, text }))?.text.trim();
  }

  async confirmErasure(message: string, action: string): Promise<boolean> {
    return (await this.ask({ message, action, isErasure: true })) !== undefined;
  }
}

export const dialogs = new Dialogs();
