/** Which files Calque reads. This module loads no reader, so the renderer may import it. */
export const DOCUMENT_EXTENSIONS = ['txt', 'md', 'markdown', 'html', 'htm', 'docx', 'doc', 'odt', 'rtf', 'pdf', 'epub'];
export const TABLE_EXTENSIONS = ['csv', 'tsv', 'xlsx', 'xls', 'ods'];

/** Files of essays, with their dots, as an `accept` attribute lists them. */
export const ACCEPTED_EXTENSIONS = [...DOCUMENT_EXTENSIONS, ...TABLE_EXTENSIONS, 'zip'].map((name) => `.${name}`);
