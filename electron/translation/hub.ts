/** The model hub. This is all of Calque that uses the network, and no user's text reaches it. */
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import * as z from 'zod';
import { Refusal } from '../engine/refusal.ts';
import { strings } from '../engine/wording/strings.ts';
import { systemFetch } from './network.ts';

/** What Transformers.js needs of an OPUS-MT model, in 8 bits. */
const FILES = [
  'config.json',
  'generation_config.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'onnx/encoder_model_quantized.onnx',
  'onnx/decoder_model_merged_quantized.onnx',
];

/** Of silence from the hub. */
const PATIENCE_MS = 30_000;

/** A mirror may leave out the sizes and the digests. */
const listing = z.object({
  sha: z.string().regex(/^[\da-f]{40}$/),
  siblings: z.array(
    z.object({
      rfilename: z.string(),
      size: z.number().optional(),
      blobId: z.string().optional(),
      lfs: z.object({ sha256: z.string() }).optional(),
    }),
  ),
});

type HubFile = z.output<typeof listing>['siblings'][number] & { size: number };

/** A model at one commit, so that its files belong together however long they take to arrive. */
export interface Revision {
  name: string;
  commit: string;
  files: HubFile[];
  bytes: number;
}

const words = strings.refusals.translator;
const unreachable = (cause: string) => new Refusal('input', words.unreachable({ cause }));

async function request(name: string, path: string, options: RequestInit): Promise<Response> {
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
  const headers = { 'Accept-Encoding': 'identity', ...options.headers };
  const response = await systemFetch(`${hub}/${path}`, { ...options, headers });
  if (response.ok) return response;
  // The hub answers "unauthorised" for a model that does not exist.
  if (response.status === 401 || response.status === 404) throw new Refusal('input', words.gone({ name }));
  throw unreachable(`HTTP ${response.status}`);
}

/** A failure of the network in the user's terms; one of the disk is left as it is. */
function explained(error: Error & { path?: string; syscall?: string }): never {
  if (error instanceof Refusal || error.syscall === 'write' || error.path) throw error;
  if (error.name === 'AbortError') throw new Refusal('cancelled', 'Cancelled.');
  if (error.name === 'TimeoutError') throw unreachable(words.silent);
  // A school's filter answers with a page of its own.
  if (error instanceof SyntaxError || error instanceof z.ZodError) throw unreachable(words.intercepted);
  throw unreachable((error.cause as Error | undefined)?.message ?? error.message);
}

export async function latestRevision(name: string, stop?: AbortSignal): Promise<Revision> {
  const signal = AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), ...(stop ? [stop] : [])]);
  const { sha: commit, siblings } = await request(name, `api/models/${name}/revision/main?blobs=true`, { signal })
    .then(async (response) => listing.parse(await response.json()))
    .catch(explained);
  const sizeOf = async (file: string) =>
    Number(
      (await request(name, `${name}/resolve/${commit}/${file}`, { method: 'HEAD', signal })).headers.get(
        'content-length',
      ),
    );
  const files = await Promise.all(
    FILES.map(async (rfilename) => {
      const listed = siblings.find((sibling) => sibling.rfilename === rfilename);
      return { ...listed, rfilename, size: listed?.size ?? (await sizeOf(rfilename)) };
    }),
  ).catch(explained);
  return { name, commit, files, bytes: files.reduce((sum, { size }) => sum + size, 0) };
}

const sizeAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** A large file is known by its SHA-256, and a small one by its name in Git. */
async function isWhole(path: string, { size, lfs, blobId }: HubFile): Promise<boolean> {
  const hash = lfs ? createHash('sha256') : createHash('sha1').update(`blob ${size}\0`);
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  const digest = hash.digest('hex');
  return sizeAt(path) === size && digest === (lfs?.sha256 ?? blobId ?? digest);
}

/** Fetches what `path` still lacks. `report` hears how much of it there is. */
async function complete(
  path: string,
  { name, commit }: Revision,
  file: HubFile,
  stop: AbortSignal,
  report: (bytes: number) => void,
) {
  let done = sizeAt(path);
  if (done >= file.size) return;
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), PATIENCE_MS);
  try {
    const { status, body } = await request(name, `${name}/resolve/${commit}/${file.rfilename}`, {
      signal: AbortSignal.any([stop, silence.signal]),
      headers: done > 0 ? { Range: `bytes=${done}-` } : {},
    });
    // A server may ignore the range, and send it all.
    if (status !== 206) done = 0;
    async function* counted(chunks: AsyncIterable<Uint8Array>) {
      for await (const chunk of chunks) {
        timer.refresh();
        report((done += chunk.length));
        yield chunk;
        if (done > file.size) return;
      }
    }
    await pipeline(
      body as AsyncIterable<Uint8Array>,
      counted,
      createWriteStream(path, { flags: done > 0 ? 'a' : 'w' }),
    );
  } catch (error) {
    if (silence.signal.aborted) throw unreachable(words.silent);
    explained(error as Error);
  } finally {
    clearTimeout(timer);
  }
}

/** Goes on from whatever an earlier attempt has left in `folder`. */
export async function downloadInto(
  folder: string,
  revision: Revision,
  stop: AbortSignal,
  report: (share: number) => void,
) {
  let done = 0;
  for (const file of revision.files) {
    const path = join(folder, file.rfilename);
    await mkdir(dirname(path), { recursive: true });
    await complete(path, revision, file, stop, (bytes) => report((done + bytes) / revision.bytes));
    if (!(await isWhole(path, file))) {
      await rm(path);
      throw new Refusal('input', words.damaged({ file: file.rfilename }));
    }
    report((done += file.size) / revision.bytes);
  }
}
