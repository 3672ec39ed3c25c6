import * as z from 'zod';
import type { Calque } from '../app/calque.ts';
import { checkFileSize } from '../documents/files/formats.ts';
import { LIMITS } from '../engine/limits.ts';

/** `run` is given only input that has the `shape`. What is wrong with any other is worded by `failureOf`. */
export function operation<Shape extends z.ZodRawShape, Output>(
  shape: Shape,
  run: (input: z.output<z.ZodObject<Shape>>, calque: Calque) => Output,
) {
  const schema = z.object(shape);
  return (input: z.input<typeof schema>, calque: Calque) => run(schema.parse(input), calque);
}

export const code = z.string().max(40);
export const pair = { native: code, target: code };
export const name = z.string().trim().max(200);
export const sentence = z
  .string()
  .max(LIMITS.sentence)
  .check((context) => {
    if (context.value.trim() === '')
      context.issues.push({ code: 'too_small', origin: 'string', minimum: 1, input: context.value });
  });

export const file = z
  .object({
    name: z.string().max(500),
    base64: z.string(),
    language: code.optional(),
  })
  .transform(({ base64, ...file }) => {
    checkFileSize(file.name, Buffer.byteLength(base64, 'base64'));
    return { ...file, bytes: Buffer.from(base64, 'base64') };
  });
