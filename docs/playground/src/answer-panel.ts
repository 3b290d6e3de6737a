import type { Answer } from './jobs/classifying.ts';
import { byId, element, figure, percent, picture } from './page.ts';

const mostBars = 10;

function barTable({ label, bars: { kind, values } }: Answer): HTMLElement {
  const finite = values.filter(([, value]) => Number.isFinite(value));
  const leading = new Set(
    finite.toSorted((a, b) => (kind === 'residual' ? a[1] - b[1] : b[1] - a[1])).slice(0, mostBars),
  );
  const longest = Math.max(...[...leading].map(([, value]) => value));
  const rows = finite
    .filter((entry) => leading.has(entry))
    .map(([name, value]) => {
      const bar = element('div', { className: 'bar' });
      bar.style.width = `${(100 * value) / longest}%`;
      const cells = [
        element('th', { scope: 'row' }, name),
        element('td', {}, bar),
        element('td', {}, value.toFixed(2)),
      ];
      return element('tr', { className: name === label ? 'best' : '' }, ...cells);
    });
  return element('table', {}, ...rows);
}

export function showAnswer(answer: Answer): void {
  const { seen, label, confidence, outlier, contributors, bars } = answer;
  byId('seen').replaceChildren(picture(seen, 'The query as the model sees it'));
  byId('verdict').replaceChildren(
    element('strong', {}, label),
    ` ${percent(confidence)} confident${outlier ? ', but unlike the examples' : ''}`,
  );
  const figures = contributors.map(({ label, weight, image }) =>
    figure(image, `${label}: ${weight.toFixed(2)}`),
  );
  byId('evidence').replaceChildren(
    ...(figures.length > 0
      ? [
          element('h3', {}, 'Examples that weigh most'),
          element('div', { className: 'contributors' }, ...figures),
        ]
      : []),
    element(
      'h3',
      {},
      bars.kind === 'residual' ? 'Class residuals: the shortest fits best' : 'Class probabilities',
    ),
    barTable(answer),
  );
}

export function showNoAnswer(reason: string): void {
  byId('verdict').replaceChildren(reason);
  for (const id of ['seen', 'evidence']) byId(id).replaceChildren();
}
