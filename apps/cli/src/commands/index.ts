import type { CommandSpec } from '../command.ts';
import { code, solvers } from './code.ts';
import { demo } from './demo.ts';
import { denoise } from './denoise.ts';
import { embed } from './embed/definition.ts';
import { evaluate } from './evaluate.ts';
import { info } from './info.ts';
import { inpaint } from './inpaint.ts';
import { learn } from './learn.ts';
import { methods } from './methods.ts';
import { predict } from './predict.ts';
import { recover } from './recover.ts';
import { sense } from './sense.ts';
import { run } from './run.ts';
import { train } from './train.ts';
import { update } from './update.ts';

/** Every command, in the order that `sr --help` lists them. */
export const commands: CommandSpec[] = [
  // One entry a line.
  demo,
  train,
  predict,
  evaluate,
  update,
  embed,
  info,
  methods,
  run,
  learn,
  code,
  solvers,
  sense,
  recover,
  denoise,
  inpaint,
];
