const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** `false`, `null` and `undefined` come out as nothing, so that a condition can stand in a template. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

/** Only `html` makes one, so text cannot pass for markup. */
class Html {
  readonly #markup: string;

  constructor(markup: string) {
    this.#markup = markup;
  }

  toString(): string {
    return this.#markup;
  }
}
export type { Html };

function markupOf(content: Content): string {
  if (content instanceof Html) return content.toString();
  if (content === false || content === null || content === undefined) return '';
  if (typeof content === 'object') return content.map(markupOf).join('');
  return String(content).replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? sign);
}

/** Escapes all that is put into it. An attribute's value must stand in quotes. */
export const html = (parts: TemplateStringsArray, ...contents: Content[]): Html =>
  new Html(parts.map((part, index) => part + markupOf(contents[index])).join(''));
