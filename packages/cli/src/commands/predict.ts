import { type Command, Option } from 'commander';
import { collect, type CommonOptions, jsonOption, setOption } from '../options';
import { note, print } from '../output';
import type { Program } from '../program';
import { showDropped, showForecast } from '../show/forecast';

interface Options extends CommonOptions {
  readonly date: string;
  readonly news?: string[];
  readonly prices?: string[];
  readonly context?: string[];
  readonly csv?: string | true;
}

export function addPredict(root: Command, program: Program): void {
  root
    .command('predict')
    .description("rank the stocks for one day's open, with the news behind each row")
    .argument('<run>', 'a run folder')
    .requiredOption('--date <day>', 'the day of the open, as YYYY-MM-DD')
    .option('--news <path>', "a file, folder or glob; repeatable (default: the run's)", collect)
    .option('--prices <path>', "the same, for prices up to the previous session (default: the run's)", collect)
    .option('--context <path>', "once for each of the run's context entries, in order (default: the run's)", collect)
    .addOption(setOption('data.holidays=2027-05-06'))
    .addOption(new Option('--csv [file]', 'write the table as CSV, to the file or else to stdout').conflicts('json'))
    .addOption(jsonOption())
    .action(async (folder: string, options: Options) => {
      const [app, experiment] = await Promise.all([program.loadApp(), import('@openbell/experiment')]);
      const run = await experiment.load(app, folder);
      note(`Backend: ${run.backend}`);
      const forecast = await experiment.predict(run, options);
      for (const line of showDropped(forecast)) note(line);
      for (const warning of forecast.warnings) note(`warning: ${warning}`);

      if (options.csv === true) {
        process.stdout.write(experiment.forecastCsv(forecast));
        return;
      }
      if (options.csv) await experiment.writeForecast(options.csv, forecast);
      print(forecast, options, showForecast);
    });
}
