import { history, historyKeymap, insertNewline, isolateHistory, standardKeymap } from '@codemirror/commands';
import { Compartment, EditorState, Transaction } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import type { Splice } from '../../electron/engine/check/apply.ts';
import type { Finding } from '../../electron/engine/check/findings.ts';
import { underline, underlines } from './underlines.ts';

const theme = EditorView.theme({
  '&': { maxHeight: '45vh' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: '1.55', overflow: 'auto' },
  '.cm-content': { minHeight: 'var(--least-height, 1lh)', padding: '0 0 0.2em', caretColor: 'var(--ink) !important' },
  '.cm-line': { padding: '0 1px' },
  '.cm-placeholder': { color: 'var(--quiet)' },
});

/** A text with its underlines and its one undo history. It outlives the screen that shows it. */
export class Editor {
  text = $state('');
  caret = $state(0);
  /** An input method is in the middle of a word, which is not yet text to be judged. */
  isComposing = $state(false);
  /** The finding whose card is open. */
  opened = $state.raw<{ finding: Finding; byKeyboard: boolean }>();
  /** In a shadow root, CodeMirror styles itself without the <style> that the content policy forbids. */
  readonly host = document.createElement('div');
  readonly #view: EditorView;
  readonly #labels = new Compartment();
  /** Empty from an edit until the text has been read again. */
  #findings: Finding[] = [];

  constructor(onChange: (text: string) => void) {
    const root = this.host.attachShadow({ mode: 'open' });
    const extensions = [
      history(),
      keymap.of([
        { key: 'F8', run: () => this.#openNext(1), shift: () => this.#openNext(-1) },
        { key: 'Mod-.', run: () => this.#openAt(this.caret, true) || this.#openNext(1) },
        { key: 'Escape', run: () => Boolean(this.opened) && !(this.opened = undefined) },
        { key: 'Enter', run: insertNewline, shift: insertNewline },
        ...historyKeymap,
        ...standardKeymap,
      ]),
      EditorView.lineWrapping,
      EditorView.domEventObservers({
        compositionstart: () => void (this.isComposing = true),
        compositionend: () => void (this.isComposing = false),
        click: ({ target }, view) => {
          const isUnderlined = target instanceof Element && target.closest('.finding');
          this.opened = undefined;
          if (isUnderlined && view.state.selection.main.empty) this.#openAt(view.posAtDOM(target), false);
        },
      }),
      EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
        if (docChanged || selectionSet) this.caret = state.selection.main.head;
        if (!docChanged) return;
        [this.text, this.opened, this.#findings] = [state.doc.toString(), undefined, []];
        onChange(this.text);
      }),
      this.#labels.of([]),
      underlines,
      theme,
    ];
    this.#view = new EditorView({ root, parent: root, state: EditorState.create({ extensions }) });
  }

  describe({ label, hint, language }: Record<'label' | 'hint' | 'language', string>): void {
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, lang: language, tabindex: '0' });
    this.#view.dispatch({ effects: this.#labels.reconfigure([attributes, hint ? placeholder(hint) : []]) });
  }

  /** `findings` are of the text as it is now. */
  underline(findings: Finding[]): void {
    const { finding: open } = this.opened ?? {};
    if (open && !findings.some(({ start, message }) => start === open.start && message === open.message))
      this.opened = undefined;
    this.#findings = findings;
    this.#view.dispatch({ effects: underline.of(findings) });
  }

  /** One step in the history, apart from the typing before and after it. */
  splice(splices: Splice[]): void {
    const changes = splices.map(({ start, end, replacement }) => ({ from: start, to: end, insert: replacement }));
    this.#view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  replace(text: string, { isUndoable = true } = {}): void {
    const changes = this.#view.state.changes({ from: 0, to: this.#view.state.doc.length, insert: text });
    const annotations = [isolateHistory.of('full'), Transaction.addToHistory.of(isUndoable)];
    this.#view.dispatch({ changes, selection: { anchor: changes.newLength }, annotations });
  }

  focus(): void {
    this.#view.focus();
  }

  /** From the top left of the editor to just under a place in the text. */
  pointUnder(position: number): { x: number; y: number } {
    const frame = this.host.getBoundingClientRect();
    const { left, bottom } = this.#view.coordsAtPos(position) ?? frame;
    return { x: left - frame.left, y: Math.min(Math.max(bottom, frame.top), frame.bottom) - frame.top };
  }

  #openAt(position: number, byKeyboard: boolean): boolean {
    const finding = this.#findings.findLast(({ start, end }) => start <= position && position <= end);
    if (finding) this.opened = { finding, byKeyboard };
    return finding !== undefined;
  }

  #openNext(direction: 1 | -1): boolean {
    const findings = direction === 1 ? this.#findings : this.#findings.toReversed();
    const finding = findings.find(({ end }) => direction * (end - this.caret) > 0) ?? findings.at(0);
    if (!finding) return false;
    this.#view.dispatch({ selection: { anchor: finding.end }, scrollIntoView: true });
    this.opened = { finding, byKeyboard: true };
    return true;
  }

  /** The keys that work in the text also work from an open card. */
  leaveCard(event: KeyboardEvent): void {
    if (event.key !== 'Escape' && event.key !== 'F8') return;
    event.preventDefault();
    this.opened = undefined;
    this.focus();
    if (event.key === 'F8') this.#openNext(event.shiftKey ? -1 : 1);
  }
}
