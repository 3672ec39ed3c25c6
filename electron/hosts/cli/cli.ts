/** The command line's entry. */
import { Command, CommanderError, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { LOCALES, setLocale, type Locale } from '../../engine/wording/locale.ts';
import { failureOf } from '../../result.ts';
import { addAppCommands } from './app-commands.ts';
import { addFeedbackCommand } from './feedback-command.ts';
import { addLessonsCommand } from './lessons-command.ts';
import { addLibraryCommand } from './library-command.ts';
import { tell } from './output.ts';
import { addPairCommands } from './pair-commands.ts';
import { addReportCommand } from './report-command.ts';
import { addTextCommands } from './text-commands.ts';
import { addTranslatorCommand } from './translator-command.ts';

const [FAILED, WRONG_CALL] = [1, 2];

const program = new Command('calque')
  .description(`${manifest.description} With no command, opens the app.`)
  .usage('[options] [command]')
  .version(manifest.version)
  .option('--data-dir <folder>', 'where the database is kept (or set CALQUE_DATA_DIR)')
  .addOption(
    new Option('--explain-in <code>', 'the language of explanations and reports').choices(LOCALES).default('en'),
  )
  .hook('preAction', (command) => setLocale(command.opts<{ explainIn: Locale }>().explainIn))
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();
addTextCommands(program);
addPairCommands(program);
addReportCommand(program);
addFeedbackCommand(program);
addLibraryCommand(program);
addLessonsCommand(program);
addTranslatorCommand(program);
addAppCommands(program);

// The reader has had enough, as in `calque parse … | head`.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : FAILED));

try {
  await program.parseAsync();
} catch (error) {
  const { code, message } = failureOf(error);
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  else {
    tell(message);
    process.exitCode = code === 'usage' ? WRONG_CALL : FAILED;
  }
}
