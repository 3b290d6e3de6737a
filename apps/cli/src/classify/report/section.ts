import { basename } from 'node:path';
import type { Contributor, Explanation, Model, Prediction } from '@sr/classifiers';
import type { ImageShape } from '@sr/dictionaries';
import { type Content, html, type Markup } from '../../html.ts';
import { percent, showValue } from '../../wording.ts';
import { showLabel } from '../wording.ts';
import { type Levels, ownLevels, picture, type RowRenderer } from './pictures.ts';
import type { TrainingSamples } from './training-samples.ts';

/** A weight below this share of the greatest carries nothing. */
const negligible = 0.01;

const part = (title: string, content: Content): Markup =>
  html`<div>
    <h3>${title}</h3>
    ${content}
  </div>`;
const figures = (items: Content): Markup => html`<div class="figures">${items}</div>`;
const figure = (image: Markup, caption: Content): Markup =>
  html`<figure>
    ${image}
    <figcaption>${caption}</figcaption>
  </figure>`;

async function queryFigures(
  model: Model,
  explanation: Explanation,
  queryPicture: Markup,
): Promise<Content> {
  const { white } = model;
  const { label, inPixels, reconstruction, discounted } = explanation;
  const draw = async (values: Float64Array, levels: Levels, caption: string): Promise<Markup> =>
    figure(await picture(values, model.shape as ImageShape, levels, caption), caption);
  // A step may have changed the scale of the reconstruction.
  const levelsOf = (values: Float64Array): Levels =>
    model.describe().steps.length > 0 ? ownLevels(values) : [0, white];
  const drawn = [
    figure(queryPicture, model.backbone ? 'Thumbnail' : 'As the model sees it'),
    inPixels &&
      reconstruction &&
      (await draw(reconstruction, levelsOf(reconstruction), `Rebuilt from ${label}`)),
    inPixels && discounted && (await draw(discounted, [0, 1], 'Discounted (white)')),
  ];
  return part('The image', figures(drawn));
}

async function contributorFigures(
  renderRow: RowRenderer,
  contributors: Contributor[],
): Promise<Content> {
  if (contributors.length === 0) return undefined;
  const nameOf = ({ name, index }: Contributor): string => name || `sample ${index + 1}`;
  const caption = (entry: Contributor): Markup =>
    html`<b>${entry.label}</b> · ${showValue(entry.weight)}<br /><span title="${nameOf(entry)}"
        >${basename(nameOf(entry))}</span
      >`;
  const draw = async (entry: Contributor): Promise<Markup> =>
    figure((await renderRow(entry.sample, nameOf(entry))) ?? html``, caption(entry));
  return part(
    'Training samples of greatest weight',
    figures(await Promise.all(contributors.map(draw))),
  );
}

function classTable(
  { classes }: Model,
  { top }: Prediction,
  { residuals, scores }: Explanation,
): Markup {
  const cell = (text: string): Markup => html`<td class="number">${text}</td>`;
  const rows = top.map(({ label, probability }) => {
    const c = classes.indexOf(label);
    const share = percent(probability);
    const bar = html`<td>
      <div class="bar"><div style="width: ${share}"></div></div>
    </td>`;
    const measures = (residuals ? [scores[c], residuals[c]] : [scores[c]]).map(showValue);
    return html`<tr>
      <td>${label}</td>
      ${cell(share)}${bar}${measures.map(cell)}
    </tr>`;
  });
  const heads = ['Score', residuals && 'Residual'].map(
    (text) => text && html`<th class="number">${text}</th>`,
  );
  return part(
    'Leading classes',
    html`<table>
      <tr>
        <th>Class</th>
        <th colspan="2">Probability</th>
        ${heads}
      </tr>
      ${rows}
    </table>`,
  );
}

/** The explanation of one answer, whose `top` holds the classes to list. */
export async function answerSection(
  {
    model,
    renderRow,
    trainingSamples,
  }: { model: Model; renderRow: RowRenderer; trainingSamples: TrainingSamples },
  input: string,
  query: Float64Array,
  answer: Prediction,
): Promise<Markup> {
  const explanation = model.explain(query.subarray(0, model.features));
  const queryPicture = await renderRow(query, input);
  const { concentration, label } = explanation;
  const contributors = explanation.contributors
    .filter(({ weight }, _, [first]) => weight >= negligible * first.weight)
    .map((entry) => ({ ...entry, ...trainingSamples.get(entry.index) }));
  const verdict =
    answer.label === null
      ? `rejected; the nearest class is ${label}`
      : `${percent(answer.confidence)} confident${answer.outlier ? ', but an outlier' : ''}`;
  return html`<section>
    <h2>${showLabel(answer.label)} <span class="quiet">${verdict}</span></h2>
    <p class="quiet">
      ${input}${concentration !== undefined && ` · sparsity concentration ${concentration.toFixed(2)}`}
    </p>
    <div class="parts">
      ${queryPicture && (await queryFigures(model, explanation, queryPicture))}${classTable(model, answer, explanation)}${await contributorFigures(renderRow, contributors)}
    </div>
  </section>`;
}
