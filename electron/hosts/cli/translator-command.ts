import { Option, type Command } from 'commander';
import type { Pair } from '../../engine/languages/pair.ts';
import { jsonLine, printable, tell, write } from './output.ts';
import { pairCommand } from './pair-commands.ts';
import { withCalque } from './with-calque.ts';

type TranslatorOptions = Pair & Partial<Record<'download' | 'remove' | 'json', true>> & { folder?: string };

export function addTranslatorCommand(program: Command): void {
  pairCommand(program, 'translator', 'show a pair’s optional translation model')
    .addOption(new Option('--download', 'get it from the model hub').conflicts(['folder', 'remove']))
    .addOption(new Option('--folder <path>', 'use one that is on this computer, in ONNX form').conflicts('remove'))
    .option('--remove', 'delete a downloaded one, or forget a folder')
    .action(({ download, folder, remove, json, ...pair }: TranslatorOptions, command: Command) =>
      withCalque(command, 'light', async (send) => {
        if (download) {
          const { name, bytes } = await send('lookUpTranslator', pair);
          tell(`Downloading ${name}, ${Math.round(bytes / 1e6)} MB.`);
          process.once('SIGINT', () => void send('cancelDownload', pair));
          const showProgress = async () => {
            const { downloaded = 0 } = await send('translator', pair);
            process.stderr.write(`${Math.floor(100 * downloaded)}%\r`);
          };
          const timer = setInterval(() => process.stderr.isTTY && void showProgress(), 500);
          await send('downloadTranslator', pair).finally(() => clearInterval(timer));
        }
        if (folder !== undefined) await send('chooseTranslator', { ...pair, folder });
        if (remove) await send('removeTranslator', pair);
        const { name = null } = await send('translator', pair);
        await write(json ? jsonLine({ name }) : printable(`${name ?? 'This pair has no translation model.'}\n`));
      }),
    );
}
