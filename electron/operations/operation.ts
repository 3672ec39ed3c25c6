import * as z from 'zod';
import type { Calque } from '../app/calque.ts';
import { LIMITS } from '../engine/limits.ts';

export const operation = <Shape extends z.ZodRawShape, Output>(
  shape: Shape,
  run: (input: z.output<z.ZodObject<Shape>>, calque: Calque) => Output,
) => ({
  input: z.object(shape),
  run,
});

export const code = z.string().max(40);
export const pair = { native: code, target: code };
export const name = z.string().trim().max(200);
export const sentence = z.string().max(LIMITS.sentence).regex(/\S/, 'is empty');

export const file = z
  .object({
    name: z.string().max(500),
    base64: z.string().max(Math.ceil(LIMITS.fileBytes / 3) * 4, `larger than ${LIMITS.fileBytes / 1e6} MB`),
    language: code.optional(),
  })
  .transform(({ base64, ...file }) => ({ ...file, bytes: Buffer.from(base64, 'base64') }));
