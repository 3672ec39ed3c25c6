/** The one place where a validator's, a database's or a system's errors are put into the user's language. */
import type { core } from 'zod';
import { Refusal } from './engine/refusal.ts';
import { strings } from './engine/wording/strings.ts';

const { causes, fields, invalid, storage } = strings.refusals;

const CAUSES: [RegExp, keyof typeof causes][] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)/, 'full'],
  [/^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_CANTOPEN)/, 'forbidden'],
  [/^(EBUSY|SQLITE_BUSY|SQLITE_LOCKED)/, 'busy'],
  [/^(ENOENT|ENOTDIR|EEXIST|EISDIR)/, 'misplaced'],
  [/^(EIO|SQLITE_IOERR)/, 'disk'],
];

const codeOf = (error: unknown) => String((error as NodeJS.ErrnoException | undefined)?.code);
const knownCauseOf = (error: unknown) => CAUSES.find(([pattern]) => pattern.test(codeOf(error)))?.[1];

/** Why a file could not be read or written, to go inside a sentence. */
export function causeOf(error: unknown): string {
  const known = knownCauseOf(error);
  return known ? causes[known] : (error as Error).message;
}

/** A setting that has no name of its own is spelt as on the command line. */
function fieldOf(path: PropertyKey[]): string {
  const key = path.findLast((part) => typeof part === 'string') ?? 'request';
  return Object.hasOwn(fields, key)
    ? fields[key as keyof typeof fields]
    : key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

function complaintAbout(issue: core.$ZodIssue): string {
  const field = fieldOf(issue.path);
  if (issue.code === 'too_big') {
    const values = { field, limit: Number(issue.maximum) };
    if (issue.origin === 'string') return invalid.tooLong(values);
    return issue.origin === 'array' ? invalid.tooMany(values) : invalid.tooHigh(values);
  }
  if (issue.code === 'too_small')
    return /^(string|array)$/.test(issue.origin)
      ? invalid.empty({ field })
      : invalid.tooLow({ field, limit: Number(issue.minimum) });
  if (issue.code === 'invalid_format' && issue.path.at(-1) === 'code') return invalid.code({ field });
  if (issue.code === 'invalid_type' && /^(number|int)$/.test(issue.expected)) return invalid.notNumber({ field });
  return invalid.other({ field });
}

/** Nothing, for an error that is Calque's own. */
export function refusalFor(error: unknown): Refusal | undefined {
  if (error instanceof Error && error.name === 'ZodError') {
    const complaints = new Set((error as core.$ZodError).issues.slice(0, 3).map(complaintAbout));
    return new Refusal('usage', [...complaints].join(' '));
  }
  const [code, cause] = [codeOf(error), knownCauseOf(error)];
  if (/^SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)/.test(code)) return new Refusal('input', storage.taken);
  if (code === 'SQLITE_CONSTRAINT_FOREIGNKEY') return new Refusal('input', storage.gone);
  if (code.startsWith('SQLITE_')) return new Refusal('storage', storage.failed({ cause: causes[cause ?? 'database'] }));
  const { path } = { ...(error as NodeJS.ErrnoException) };
  return cause && path
    ? new Refusal('input', strings.refusals.file.unusable({ name: path, cause: causes[cause] }))
    : undefined;
}
