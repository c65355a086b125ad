import type { ChaosEarthAffinityGrade, ChaosEarthSheet } from 'bamf-sdk';
import { useKept } from '../../../data/kept';
import { useUnsaved } from '../../../data/unsaved';
import { Choice, type Options, TextField } from '../../../parts/fields';
import { Form } from '../../../parts/form';
import { Pick, Picks } from '../../common/picks';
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

const graded =
  (tag: string, grade: Grade) =>
  ({ affinities }: ChaosEarthSheet) => ({
    affinities: [
      ...affinities.filter((each) => each.tag !== tag).map((each) => ({ tag: each.tag, grade: each.grade })),
      ...(grade ? [{ tag, grade }] : []),
    ],
  });

/** An affinity that is being typed. The builder holds it, so that approval saves it whichever step is open. */
export function useTypedAffinity(characterId: string, save: Choosing['save']) {
  const [typed, type, drop] = useKept<{ tag: string; grade: Grade }>(`${characterId} affinity`, {
    tag: '',
    grade: 'MINOR',
  });
  async function add() {
    if (!typed.tag.trim()) throw new Error('Say what the affinity is for.');
    await save(graded(typed.tag, typed.grade));
    drop();
  }
  useUnsaved(typed.tag.trim() ? add : null);
  return { typed, type, add };
}

export function Affinities({ sheet, catalog, save, typed, type, add }: Choosing & ReturnType<typeof useTypedAffinity>) {
  const tagged = [...catalog.skills, ...catalog.weapons];
  const tags = new Set([
    ...tagged.flatMap((each) => each.tags).sort(),
    ...Object.keys(UNCANNY),
    ...sheet.affinities.map(({ tag }) => tag),
  ]);
  const helped = (tag: string) => tagged.filter((each) => each.tags.includes(tag)).map(({ name }) => name);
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
            save={(grade) => save(graded(tag, grade))}
          />
        ))}
      </Picks>
      <Form inline submit="Add" onSubmit={add}>
        <TextField
          label="Something else"
          name="affinities"
          value={typed.tag}
          onChange={(tag) => type({ ...typed, tag })}
          hints={[...tagged, ...catalog.proficiencies].map(({ name }) => name)}
        />
        <Choice<Grade>
          label="How strong"
          name="grade"
          options={GRADES.slice(1)}
          value={typed.grade}
          onChange={(grade) => type({ ...typed, grade })}
        />
      </Form>
    </>
  );
}
