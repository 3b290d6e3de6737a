import type { DatasetOptions } from '@sr/datasets';
import { type Command, Option } from 'commander';
import { collect, parseSize } from './argument-parsers.ts';

/** The parsed options that {@link addDataOptions} declares. */
export type DataOptions = Omit<DatasetOptions, 'like' | 'embedder' | 'onProgress' | 'timeLimit'> & {
  grey?: boolean;
};

const axes = ['rows', 'columns'];

/**
 * Declares the options that say how to read `<data>`. A command whose model fixes the image size
 * passes `{ sizing: false }`.
 */
export function addDataOptions(command: Command, { sizing = true } = {}): Command {
  const option = (flags: string, description: string): Option =>
    new Option(flags, description).helpGroup('Reading data:');
  const sizingOptions = [
    option('--size <WxH>', 'stretch images to this size, in grey').argParser(parseSize),
    option('--colour', 'keep colour, also with --size'),
    option('--grey', 'make images grey, also without --size').conflicts('colour'),
  ];
  const options = [
    ...(sizing ? sizingOptions : []),
    option('--shape <WxH>', 'flat rows are images of this size').argParser(parseSize),
    option('--order <axis>', 'how pixels run in a flat row; columns in .mat').choices(axes),
    option('--samples <name>', 'the variable that holds the samples'),
    option('--samples-in <axis>', 'whether samples are rows or columns').choices(axes),
    option('--labels <where>', 'a variable, a column (name, number, first, last), a file, or none'),
    option('--header', 'the first row of a table names its columns'),
    option('--no-header', 'the first row of a table is data'),
    option('--decimal <mark>', 'the decimal mark of a table').choices(['point', 'comma']),
    option('--ignore <column>', 'leave out a column; may be repeated').argParser(collect),
    option('--masks <folder>', 'black out what lies outside these masks'),
    option('--no-masks', 'leave a masks folder unused'),
    option('--name-pattern <regex>', 'take (?<label>…) and (?<group>…) from image paths'),
    option('--skip-unreadable', 'go on without images that cannot be read'),
  ];
  for (const entry of options) command.addOption(entry);
  return command;
}

/** The data options among a command's options, as `loadDataset` takes them. */
export function datasetOptions(options: DataOptions): DatasetOptions {
  const { size, colour, grey, shape, order, samples, samplesIn, labels } = options;
  const { header, decimal, ignore, masks, namePattern, skipUnreadable } = options;
  return {
    ...{ size, colour: grey ? false : colour, shape, order, samples, samplesIn, labels },
    ...{ header, decimal, ignore, masks, namePattern, skipUnreadable },
  };
}
