import type { Model, Prediction } from '@sr/classifiers';
import type { ImageEmbedder } from '@sr/classifiers/pretrained';
import { largestFirst } from '@sr/linalg/runtime';
import { html, htmlPage, type Markup } from '../../html.ts';
import type { Terminal } from '../../terminal.ts';
import { counted } from '../../wording.ts';
import type { Queries } from '../read-queries.ts';
import { showPipeline } from '../wording.ts';
import { createRowRenderer } from './pictures.ts';
import { answerSection } from './section.ts';
import { style } from './style.ts';
import { matchTrainingSamples } from './training-samples.ts';

/** More would make a page too large to open or to read. */
const maxSections = 200;
const listedClasses = 5;

/** All answers, or else the outliers and the least confident ones, in the order of the inputs. */
function worthShowing(answers: Prediction[]): number[] {
  const doubts = answers.map(({ outlier, confidence }) => (outlier ? 0 : -confidence));
  return [...largestFirst(doubts, maxSections).sort()];
}

/** One self-contained page that explains a model's answers. */
export async function reportPage(
  model: Model,
  {
    queries,
    training,
    embedder,
  }: { queries: Queries; training?: Queries; embedder?: ImageEmbedder },
  answers: Prediction[],
  terminal: Terminal,
): Promise<string> {
  const { samples, fullRows, inputs, failures } = queries;
  const shown = worthShowing(answers);
  const leading = model.classify(samples.selectRows(shown), { top: listedClasses });
  const context = {
    model,
    renderRow: createRowRenderer(model, embedder),
    trainingSamples: matchTrainingSamples(model, training, terminal),
  };
  const sections: Markup[] = [];
  for (const [k, i] of shown.entries()) {
    sections.push(
      await answerSection(context, inputs[i], fullRows.row(i), {
        ...answers[i],
        top: leading[k].top,
      }),
    );
    terminal.onProgress({ fraction: k / shown.length, stage: 'explaining' });
  }
  const description = model.describe();
  const cut =
    shown.length < answers.length &&
    `The report shows the ${shown.length} least confident of ${answers.length} answers.`;
  if (cut) terminal.note(cut);
  const body = html`<h1>Why these answers</h1>
    <p>
      ${counted(answers.length, 'answer')} from ${showPipeline(description)}, trained on
      ${description.samples} samples of ${description.classes.length} classes. ${cut}
    </p>
    ${failures.map(({ error }) => html`<p class="quiet">${error}</p>`)} ${sections}`;
  return htmlPage('sr: why these answers', style, body);
}
