import { type Command, InvalidArgumentError, Option } from 'commander';
import { parseCount, parseNumber } from './argument-parsers.ts';

/** The parsed options that {@link addBackboneOptions} declares. */
export interface BackboneFlags {
  backbone?: string;
  backboneSize?: number;
  backboneMean?: [number, number, number];
  backboneStd?: [number, number, number];
}

function parseRgb(text: string): number[] {
  const values = text.split(',').map(parseNumber);
  if (values.length === 3) return values;
  throw new InvalidArgumentError('Expected three numbers, such as 0.5,0.5,0.5.');
}

/** Declares `--backbone` for a command that opens a model, which records its preprocessing. */
export function addModelBackboneOption(command: Command): Command {
  return command.option(
    '--backbone <name|file>',
    'the model’s backbone: its .onnx file, or a local copy of the weights (default: auto)',
  );
}

/** Declares the options that select a backbone and its preprocessing. `choices` describes `--backbone`. */
export function addBackboneOptions(
  command: Command,
  choices = 'auto, none, dinov2-small or an .onnx file (default: auto, which uses dinov2-small for photos)',
): Command {
  const options = [
    new Option('--backbone <name|file>', choices),
    new Option('--backbone-size <px>', 'the side of its input image').argParser(parseCount),
    new Option(
      '--backbone-mean <r,g,b>',
      'subtracted from values of 0 to 1 (default: ImageNet’s)',
    ).argParser(parseRgb),
    new Option(
      '--backbone-std <r,g,b>',
      'divides the centred values (default: ImageNet’s)',
    ).argParser(parseRgb),
  ];
  for (const option of options) command.addOption(option.helpGroup('Pretrained backbone:'));
  return command;
}
