import "./chart.css";
import { Fragment, type ReactNode } from "react";
import { showCell, showTick } from "../format.js";
import type { Field } from "../protocol.js";
import { type Chart, type ScatterChart, type SeriesChart, ticksFor } from "./choose-chart.js";

/** Everything is placed by percentages, so that a chart takes any width and its text keeps its size. */
type Scale = (value: number) => number;

const MOST_DOTS = 60;
const MOST_LABELS = 6;

function scaleOver(values: readonly number[]): Scale {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return (value) => (100 * (value - least)) / (most - least || 1);
}

function amountsOf({ series }: SeriesChart): number[] {
  return [0, ...series.flatMap(({ values }) => values.filter((value) => value !== null))];
}

function Bars({ chart }: { readonly chart: SeriesChart }): ReactNode {
  const { labels, series, measure } = chart;
  const scale = scaleOver(amountsOf(chart));
  return (
    <dl className={series.length > 1 ? "bars grouped" : "bars"}>
      {labels.map((label, at) => (
        <Fragment key={label}>
          <dt title={label}>{label}</dt>
          <dd>
            {series.map(({ name, values }, hue) => {
              const [from, to] = [scale(Math.min(values[at] ?? 0, 0)), scale(Math.max(values[at] ?? 0, 0))];
              return (
                <div key={name} className={`bar hue-${hue}`} title={`${name}: ${values[at] ?? "no value"}`}>
                  <i style={{ marginLeft: `${from}%`, width: `${to - from}%` }} />
                  <span>
                    {series.length > 1 && <span className="unseen">{name} </span>}
                    {showCell(values[at], measure)}
                  </span>
                </div>
              );
            })}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

interface PlotProps {
  readonly title: string;
  readonly up: Field;
  readonly ticks: readonly number[];
  /** Each label of the horizontal axis, and where it stands. */
  readonly labels: readonly (readonly [string, number])[];
  readonly children: ReactNode;
}

function Plot({ title, up, ticks, labels, children }: PlotProps): ReactNode {
  const scale = scaleOver(ticks);
  return (
    <svg className="plot" role="img" aria-label={`${title}. The table view has the figures.`}>
      {ticks.map((tick) => {
        const y = `${100 - scale(tick)}%`;
        return (
          <g key={tick}>
            <line x2="100%" y1={y} y2={y} className={tick === 0 ? "zero" : undefined} />
            <text x={-10} y={y} dy={4} textAnchor="end">
              {showTick(tick, up)}
            </text>
          </g>
        );
      })}
      {labels.map(([label, x]) => (
        <text key={label} className="across" x={`${x}%`} y="100%" dy={20} textAnchor="middle">
          {label}
        </text>
      ))}
      {children}
    </svg>
  );
}

function Lines({ chart }: { readonly chart: SeriesChart }): ReactNode {
  const { labels, places, series, measure } = chart;
  const ticks = ticksFor(amountsOf(chart));
  const [across, up] = [scaleOver(places), scaleOver(ticks)];
  const shown: [string, number][] = [];
  labels.forEach((label, at) => {
    const x = across(places[at]);
    if (shown.length === 0 || x - (shown.at(-1)?.[1] ?? 0) >= 100 / MOST_LABELS) shown.push([label, x]);
  });
  const pathOf = (values: readonly (number | null)[]): string =>
    values
      .map((value, at) =>
        value === null ? "" : `${values[at - 1] == null ? "M" : "L"}${across(places[at])} ${100 - up(value)}h0`,
      )
      .join("");
  return (
    <Plot title={`Line chart of ${measure.title}`} up={measure} ticks={ticks} labels={shown}>
      {series.map(({ name, values }, hue) => (
        <g key={name} className={`hue-${hue}`}>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path d={pathOf(values)} />
          </svg>
          {values.map(
            (value, at) =>
              value !== null && (
                <circle
                  key={labels[at]}
                  cx={`${across(places[at])}%`}
                  cy={`${100 - up(value)}%`}
                  className={labels.length > MOST_DOTS ? "latent" : undefined}
                >
                  <title>{`${labels[at]}, ${name}: ${showCell(value, measure)}`}</title>
                </circle>
              ),
          )}
        </g>
      ))}
    </Plot>
  );
}

function Scatter({ chart: { points, across, up } }: { readonly chart: ScatterChart }): ReactNode {
  const [xTicks, yTicks] = [0, 1].map((axis) => ticksFor(points.map((point) => point[axis])));
  const [xScale, yScale] = [scaleOver(xTicks), scaleOver(yTicks)];
  const labels = xTicks.map((tick) => [showTick(tick, across), xScale(tick)] as const);
  return (
    <Plot title={`Scatter plot of ${up.title} against ${across.title}`} up={up} ticks={yTicks} labels={labels}>
      <g className="hue-0 scatter">
        {[...new Map(points.map((point) => [point.join(), point]))].map(([key, [x, y]]) => (
          <circle key={key} cx={`${xScale(x)}%`} cy={`${100 - yScale(y)}%`}>
            <title>{`${showCell(x, across)}, ${showCell(y, up)}`}</title>
          </circle>
        ))}
      </g>
    </Plot>
  );
}

export function ChartView({ chart }: { readonly chart: Chart }): ReactNode {
  const legend = chart.kind !== "scatter" && chart.series.length > 1 ? chart.series : [];
  return (
    <figure className="chart">
      <figcaption>
        {chart.kind === "scatter" ? `${chart.up.title} against ${chart.across.title}` : chart.measure.title}
        {legend.map(({ name }, hue) => (
          <span key={name} className={`legend hue-${hue}`}>
            {name}
          </span>
        ))}
      </figcaption>
      {chart.kind === "bars" && <Bars chart={chart} />}
      {chart.kind === "lines" && <Lines chart={chart} />}
      {chart.kind === "scatter" && <Scatter chart={chart} />}
    </figure>
  );
}
