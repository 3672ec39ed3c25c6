/** Markup in which everything that was put in is text, unless it is markup itself. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

type Content = Html | string | number | false | undefined | Content[];

function written(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(written).join('');
  return content === false
    ? ''
    : String(content ?? '').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export const html = (template: TemplateStringsArray, ...contents: Content[]) =>
  new Html(String.raw({ raw: template }, ...contents.map(written)));
