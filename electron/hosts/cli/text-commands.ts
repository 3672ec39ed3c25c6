import { Option, type Command } from 'commander';
import type { Send } from '../../client.ts';
import { KINDS, type Kind } from '../../engine/mistakes/kinds.ts';
import { languageOf } from '../../engine/languages/languages.ts';
import type { Analysis } from '../../engine/predict/analysis.ts';
import { Refusal } from '../../engine/refusal.ts';
import { withIds } from '../../engine/syntax/write-conllu.ts';
import { noProblemsIn } from '../../engine/wording/findings.ts';
import { attempt, valueOf, type Result } from '../../result.ts';
import type { Pair } from '../../engine/languages/pair.ts';
import { checkForPeople, findingJson, predictionForPeople, predictionJson } from './answers.ts';
import { linesOf, wholeText } from './input.ts';
import { jsonLine, printable, tell, write } from './output.ts';
import { withCalque } from './with-calque.ts';

interface TextOptions {
  file?: string;
  lines?: true;
  json?: true;
}

type CheckOptions = TextOptions & { target: string; native?: string; only?: Kind };
type PredictOptions = TextOptions & Pair & { typedIn?: string; translate?: true; only?: Kind };

interface TextCommand<Value> {
  /** How many characters are worth starting other processes for. */
  heavyFrom: number;
  run(send: Send, texts: string[]): Promise<Result<Value>[]>;
  show(value: Value): string;
  /** Holds the place of a line that could not be used, so that output lines still match input lines. */
  showFailure(text: string, error: string): string;
}

async function runOnText<Value>(command: Command, { heavyFrom, ...work }: TextCommand<Value>) {
  const { file, lines, ...options } = command.opts<TextOptions & Partial<Record<string, string>>>();
  const languages = [options.typedIn ?? options.target ?? options.language ?? []].flat();
  if (command.name() === 'predict' && !options.typedIn && options.native) languages.push(options.native);
  const batches = (lines ? linesOf : wholeText)({ words: command.args, file, languages });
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

/** A native text with its machine translation, and what a learner will get wrong in that. */
type Translated = Analysis & { translation?: Analysis };

async function translated(
  analyses: Result<Analysis>[],
  pair: Pair & { kinds?: Kind[] },
  send: Send,
): Promise<Result<Translated>[]> {
  const results: Result<Translated>[] = [];
  for (const result of analyses) {
    const withTranslation = async (analysis: Analysis) => {
      const text = await send('translate', { ...pair, text: analysis.text });
      return {
        ...analysis,
        translation: valueOf((await send('analyse', { ...pair, typedIn: pair.target, texts: [text] }))[0]),
      };
    };
    results.push(
      result.ok && result.value.language === pair.native ? await attempt(() => withTranslation(result.value)) : result,
    );
  }
  return results;
}

export function addTextCommands(program: Command): void {
  const textCommand = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .argument('[text...]', 'read from standard input if there is none')
      .option('--file <path>', 'read the text from a file')
      .option('--lines', 'take each line as one item, and give one line of JSON or one CoNLL-U sentence for it');

  textCommand('check', 'find and correct mistakes')
    .requiredOption('--target <code>', 'the language of the text')
    .option('--native <code>', 'the writer’s own language, for fuller explanations and the pair’s lessons')
    .addOption(new Option('--only <kind>', 'look for one kind of finding').choices(KINDS))
    .option('--json', 'write JSON')
    .action((_, { target, native, only, json, lines }: CheckOptions, command: Command) =>
      runOnText(command, {
        heavyFrom: 60_000,
        run: (send, texts) => send('check', { target, native, texts, kinds: only && [only] }),
        show: (check) =>
          json || lines
            ? jsonLine({ ...check, findings: check.findings.map(findingJson) })
            : printable(checkForPeople(check, noProblemsIn(languageOf(target), only && [only]))),
        showFailure: (text, error) => jsonLine({ text, corrected: text, findings: [], error }),
      }),
    );

  textCommand('predict', 'predict the mistakes that a learner will make')
    .requiredOption('--native <code>', 'the learner’s own language')
    .requiredOption('--target <code>', 'the language being learned')
    .option('--typed-in <code>', 'which of the two the text is in, if Calque should not guess')
    .addOption(new Option('--only <kind>', 'predict one kind of mistake').choices(KINDS))
    .option('--translate', 'also translate a native text with the pair’s model, and predict for the translation')
    .option('--json', 'write JSON')
    .action((_, { native, target, typedIn, translate, only, json, lines }: PredictOptions, command: Command) =>
      runOnText<Translated>(command, {
        heavyFrom: 15_000,
        async run(send, texts) {
          const request = { native, target, kinds: only && [only] };
          const analyses = await send('analyse', { ...request, typedIn, texts });
          return translate ? translated(analyses, request, send) : analyses;
        },
        show({ translation, ...analysis }) {
          if (json || lines)
            return jsonLine({ ...predictionJson(analysis), translation: translation && predictionJson(translation) });
          const further = translation ? `\nMachine translation:\n${predictionForPeople(translation)}` : '';
          return printable(predictionForPeople(analysis) + further);
        },
        showFailure: (text, error) => jsonLine({ text, language: null, mistakes: [], error }),
      }),
    );

  textCommand('parse', 'tag and parse a text, as CoNLL-U')
    .requiredOption('--language <code>', 'the language of the text')
    .addOption(new Option('--json', 'CoNLL-U is already for programs').hideHelp())
    .action((_, { language, lines = false }: { language: string; lines?: boolean }, command: Command) => {
      let id = 0;
      return runOnText(command, {
        heavyFrom: 60_000,
        run: (send, texts) => send('parse', { language, texts, oneSentenceEach: lines }),
        show: (conllu) => withIds(conllu, () => ++id),
        // A line that is left out keeps its number.
        showFailure: () => (id++, ''),
      });
    });
}
