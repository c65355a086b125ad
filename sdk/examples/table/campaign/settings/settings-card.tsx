import { notice } from '../../data/notices';
import { useSeat } from '../../data/seat';
import { Card } from '../../parts/card';
import type { Draft, Shape, Shapes } from '../../parts/shape';
import { ShapeForm } from '../../parts/shape-form';
import { draftOf } from '../../parts/shape-values';

interface Props<Changes> {
  title: string;
  shapes: Shapes;
  saved: object;
  /** It is given only what has changed. */
  save: (changes: Changes) => Promise<unknown>;
}

/** Some settings: a form for those who may change them, and a list for everyone else. */
export function SettingsCard<Changes extends object>({ title, shapes, saved, save }: Props<Changes>) {
  const { campaignId, campaign, gameMaster } = useSeat();
  async function submit(changes: Changes) {
    const changed = Object.keys(changes).length > 0;
    if (changed) await save(changes);
    notice.set(changed ? `Saved: ${title}.` : 'Nothing has changed.');
  }
  return (
    <Card title={title}>
      {gameMaster && !campaign.archived ? (
        <ShapeForm
          id={`settings ${campaignId} ${title}`}
          shapes={shapes}
          saved={saved}
          submit="Save"
          onSubmit={submit}
        />
      ) : (
        <dl className="stated">
          <Stated shapes={shapes} values={draftOf(shapes, saved)} />
        </dl>
      )}
    </Card>
  );
}

const Stated = ({ shapes, values }: { shapes: Shapes; values: Draft }) =>
  Object.entries(shapes).map(([key, shape]) =>
    shape.kind === 'group' && shape.patch ? (
      <Stated key={key} shapes={shape.shapes} values={values[key] as Draft} />
    ) : (
      <div key={key}>
        <dt>{shape.label}</dt>
        <dd>{inWords(shape, values[key]) || 'Not set'}</dd>
      </div>
    ),
  );

function inWords(shape: Shape, value: unknown): string {
  const parts = (shapes: Shapes, draft: Draft, labelled: boolean) =>
    Object.entries(shapes).map(([key, part]) => `${labelled ? `${part.label} ` : ''}${inWords(part, draft[key])}`);
  if (shape.kind === 'flag') return value ? 'Yes' : 'No';
  if (shape.kind === 'group') return parts(shape.shapes, value as Draft, true).join(', ');
  if (shape.kind === 'list')
    return (value as Draft[]).map((each) => parts(shape.shapes, each, false).join(': ')).join('; ');
  if (!('options' in shape)) return value as string;
  return shape.options.flatMap(([each, label]) => ([value].flat().includes(each) ? label : [])).join('; ');
}
