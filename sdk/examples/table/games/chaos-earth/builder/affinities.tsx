import type { ChaosEarthAffinityGrade } from 'bamf-sdk';
import { useKept } from '../../../data/kept';
import { useUnsaved } from '../../../data/unsaved';
import { Choice, type Options, TextField } from '../../../parts/fields';
import { Form } from '../../../parts/form';
import { Pick, Picks } from '../../shared/picks';
import { nameOf } from '../wording';
import type { Choosing } from './choosing';

type Grade = ChaosEarthAffinityGrade | null;

const GRADES: Options<Grade> = [
  [null, 'None'],
  ['MINOR', 'Minor'],
  ['MAJOR', 'Major'],
];

const UNCANNY: Partial<Record<string, string>> = {
  luck: 'Long odds become even for you, for good or ill.',
  strange: 'A past with brushes with the uncanny. It is for the story.',
};

export function Affinities({ sheet, catalog, save, characterId }: Choosing & { characterId: string }) {
  const [other, setOther, dropOther] = useKept(`${characterId} affinity`, '');
  const [otherGrade, setOtherGrade] = useKept<Grade>(`${characterId} affinity grade`, 'MINOR');
  const tagged = [...catalog.skills, ...catalog.weapons];
  const tags = new Set([
    ...tagged.flatMap((each) => each.tags).sort(),
    ...Object.keys(UNCANNY),
    ...sheet.affinities.map(({ tag }) => tag),
  ]);
  const helped = (tag: string) => tagged.filter((each) => each.tags.includes(tag)).map(({ name }) => name);
  const set = (tag: string, grade: Grade) =>
    save(({ affinities }) => ({
      affinities: [
        ...affinities.filter((each) => each.tag !== tag).map((each) => ({ tag: each.tag, grade: each.grade })),
        ...(grade ? [{ tag, grade }] : []),
      ],
    }));
  const add = async () => {
    if (!other.trim()) throw new Error('Say what the affinity is for.');
    await set(other, otherGrade);
    dropOther();
  };
  useUnsaved(other.trim() ? add : null);
  return (
    <>
      <Picks>
        {[...tags].map((tag) => (
          <Pick<Grade>
            key={tag}
            name={nameOf(catalog, tag)}
            detail={UNCANNY[tag] ?? helped(tag).join(', ')}
            value={sheet.affinities.find((each) => each.tag === tag)?.grade ?? null}
            none={null}
            options={GRADES}
            save={(grade) => set(tag, grade)}
          />
        ))}
      </Picks>
      <Form inline submit="Add" onSubmit={add}>
        <TextField
          label="Something else"
          name="affinities"
          value={other}
          onChange={setOther}
          hints={[...tagged, ...catalog.proficiencies].map(({ name }) => name)}
        />
        <Choice<Grade>
          label="How strong"
          name="grade"
          options={GRADES.slice(1)}
          value={otherGrade}
          onChange={setOtherGrade}
        />
      </Form>
    </>
  );
}
