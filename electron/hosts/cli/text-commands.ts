import { Option, type Command } from 'commander';
import type { Check } from '../../app/texts.ts';
import type { Send } from '../../client.ts';
import type { Finding } from '../../engine/check/findings.ts';
import type { Explanation } from '../../engine/explain/explanation.ts';
import type { Analysis, SentenceAnalysis } from '../../engine/predict/analysis.ts';
import { isLikely } from '../../engine/predict/likelihood.ts';
import { Refusal } from '../../engine/refusal.ts';
import { valueOf, type Result } from '../../result.ts';
import { linesOf, wholeText } from './input.ts';
import { jsonLine, printable, tell, write } from './output.ts';
import { withCalque } from './with-calque.ts';

interface TextOptions {
  file?: string;
  lines?: true;
  json?: true;
}

interface TextCommand<Value> {
  /** How many characters are worth starting other processes for. */
  heavyFrom: number;
  run(send: Send, texts: string[]): Promise<Result<Value>[]>;
  show(value: Value): string;
  /** Holds the place of a line that could not be used, so that output lines still match input lines. */
  showFailure(text: string, error: string): string;
}

async function runOnText<Value>(command: Command, { heavyFrom, ...work }: TextCommand<Value>) {
  const { file, lines } = command.opts<TextOptions>();
  const batches = (lines ? linesOf : wholeText)(command.args, file);
  let batch = await batches.next();
  if (batch.done) throw new Refusal('input', 'The input is empty.');
  await withCalque(command, batch.value.join('').length < heavyFrom ? 'light' : 'heavy', async (send) => {
    for (let line = 0; !batch.done; batch = await batches.next()) {
      const texts = batch.value;
      const shown = (await work.run(send, texts)).map((result, index) => {
        line++;
        if (result.ok || !lines) return work.show(valueOf(result));
        tell(`Line ${line}: ${result.message}`);
        return work.showFailure(texts[index], result.message);
      });
      await write(shown.join(''));
    }
  });
}

const explained = ({ construction, title, message, matchesNative }: Explanation) => ({
  construction,
  title,
  message,
  matchesNative,
});
const findingJson = ({ kind, start, end, replacement, also, ...explanation }: Finding) => ({
  kind,
  start,
  end,
  replacement,
  ...explained(explanation),
  also: also.map(explained),
});

function predictionJson({ text, language, corrected, sentences }: Analysis) {
  const reordered = sentences.flatMap(({ inTargetOrder }, index) =>
    inTargetOrder === undefined
      ? []
      : text.slice(sentences[index - 1]?.end ?? sentences[0].start, sentences[index].start) + inTargetOrder,
  );
  const mistakes = sentences.flatMap(({ start, end, mistakes }) =>
    mistakes.map((mistake) => ({
      text: mistake.text,
      likelihood: mistake.likelihood,
      ...explained(mistake),
      start,
      end,
    })),
  );
  if (reordered.length > 0)
    return {
      text,
      language,
      mistakes,
      inTargetOrder: reordered.join(''),
      steps: sentences.flatMap(({ steps }) => steps.map(explained)),
    };
  return {
    text,
    language,
    mistakes,
    corrected,
    findings: sentences.flatMap(({ findings }) => findings.map(findingJson)),
  };
}

const reasonLine = ({ title, message }: Explanation) => `    ${title}. ${message}\n`;
const findingLines = (text: string, finding: Finding) =>
  `  ${text.slice(finding.start, finding.end)} → ${finding.replacement}\n${[finding, ...finding.also].map(reasonLine).join('')}`;

const checkForPeople = ({ text, corrected, findings }: Check) =>
  findings.length === 0
    ? 'No word-order problems found.\n'
    : `${corrected.trim()}\n\n${findings.map((finding) => findingLines(text, finding)).join('')}`;

function sentenceForPeople(
  text: string,
  { start, end, findings, mistakes, inTargetOrder, steps }: SentenceAnalysis,
): string {
  const opening = `${text.slice(start, end)}\n`;
  if (inTargetOrder !== undefined)
    return (
      opening +
      (steps.length > 0 ? `  → ${inTargetOrder}\n${steps.map(reasonLine).join('')}` : '  No words need to move.\n')
    );
  const predicted = mistakes.map(
    (mistake) => `  ✗ ${mistake.text}  (${isLikely(mistake) ? 'likely' : 'possible'})\n${reasonLine(mistake)}`,
  );
  return (
    opening +
    findings.map((finding) => findingLines(text, finding)).join('') +
    (predicted.join('') || '  No likely word-order mistake.\n')
  );
}

export function addTextCommands(program: Command): void {
  const textCommand = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .argument('[text...]', 'read from standard input if there is none')
      .option('--file <path>', 'read the text from a file')
      .option('--lines', 'take each line as one item, and give one line of JSON or one CoNLL-U sentence for it');

  textCommand('check', 'find and correct word-order mistakes')
    .requiredOption('--target <code>', 'the language of the text')
    .option('--native <code>', 'the writer’s own language, for fuller explanations')
    .addOption(new Option('--only <kind>', 'report one kind of finding').choices(['order', 'agreement', 'spelling']))
    .option('--json', 'write JSON')
    .action(
      (
        _,
        {
          target,
          native,
          only = 'order',
          json,
          lines,
        }: TextOptions & { target: string; native?: string; only?: string },
        command: Command,
      ) => {
        if (only !== 'order') throw new Refusal('usage', `Calque does not check ${only} yet, only word order.`);
        return runOnText(command, {
          heavyFrom: 60_000,
          run: (send, texts) => send('check', { target, native, texts }),
          show: (check) =>
            json || lines
              ? jsonLine({ ...check, findings: check.findings.map(findingJson) })
              : printable(checkForPeople(check)),
          showFailure: (text, error) => jsonLine({ text, corrected: text, findings: [], error }),
        });
      },
    );

  textCommand('predict', 'predict the word-order mistakes that a learner will make')
    .requiredOption('--native <code>', 'the learner’s own language')
    .requiredOption('--target <code>', 'the language being learned')
    .option('--typed-in <code>', 'which of the two the text is in, if Calque should not guess')
    .option('--json', 'write JSON')
    .action(
      (
        _,
        { native, target, typedIn, json, lines }: TextOptions & { native: string; target: string; typedIn?: string },
        command: Command,
      ) =>
        runOnText(command, {
          heavyFrom: 15_000,
          run: (send, texts) => send('analyse', { native, target, typedIn, texts }),
          show: (analysis) =>
            json || lines
              ? jsonLine(predictionJson(analysis))
              : printable(analysis.sentences.map((sentence) => sentenceForPeople(analysis.text, sentence)).join('\n')),
          showFailure: (text, error) => jsonLine({ text, language: null, mistakes: [], error }),
        }),
    );

  textCommand('parse', 'tag and parse a text, as CoNLL-U')
    .requiredOption('--language <code>', 'the language of the text')
    .addOption(new Option('--json', 'CoNLL-U is already for programs').hideHelp())
    .action((_, { language, lines = false }: { language: string; lines?: boolean }, command: Command) =>
      runOnText(command, {
        heavyFrom: 60_000,
        run: (send, texts) => send('parse', { language, texts, oneSentenceEach: lines }),
        show: (conllu) => conllu,
        showFailure: () => '',
      }),
    );
}
