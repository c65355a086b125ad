import type { BattleDiceSheet } from 'bamf-sdk';
import { useSeat } from '../../../data/seat';
import type { SheetProps } from '../../look';
import { useDrafting } from '../../common/drafting';
import { Deed, Offered } from '../../common/offers';
import { reviewOf, Steps } from '../../common/steps';
import { Sheet } from '../sheet/sheet';
import { Attributes, type Changes, type Choosing, Skills, Spells } from './choices';
import { Gear } from './gear';

export function Builder({ character: read, actions }: SheetProps) {
  const { client, campaign, gameMaster } = useSeat();
  const { character, save } = useDrafting<BattleDiceSheet, Changes>(
    read,
    ({ battleDice }) => battleDice,
    (input) => client.updateBattleDiceDraft(input),
  );
  const sheet = character.battleDice;
  if (!sheet || !campaign.battleDice) return null;
  const choosing: Choosing = { ...campaign.battleDice, sheet, save };
  const rolled = !character.draft?.guidance?.budgets.some(({ key }) => key === 'attributes');
  const spending = (key: string) => ({ key, budgets: [key], fields: [key] });
  return (
    <Steps
      character={character}
      steps={[
        {
          ...spending('attributes'),
          name: 'Attributes',
          help: rolled
            ? 'These were rolled, and they stand. A check must roll at or under the score, so higher is better.'
            : 'Share out the points: lower one score to raise another. Higher is better, and 10 is an ordinary person.',
          body: (
            <Offered.Provider value={actions}>
              <Attributes {...choosing} fixed={rolled && !gameMaster} />
              <div className="buttons">
                <Deed does="roll-attributes">{rolled ? 'Roll them again' : 'Roll them instead'}</Deed>
              </div>
            </Offered.Provider>
          ),
        },
        {
          ...spending('skills'),
          name: 'Skills',
          help: 'Each rank is one more die to roll. A rank costs its number times the skill’s difficulty, on top of those below it. Take a skill for the weapon that you mean to carry.',
          body: <Skills {...choosing} />,
        },
        {
          ...spending('spells'),
          name: 'Spells',
          help: 'Anyone may know spells, and nobody has to. Casting one takes action points and a check of Will.',
          body: <Spells {...choosing} />,
        },
        {
          ...spending('gear'),
          name: 'Gear',
          help: 'A weapon and some armor make a sound start. Funds that are left are lost, and a heavy load slows you down.',
          body: <Gear {...choosing} funds={gameMaster ? Infinity : choosing.figures.creationFunds} />,
        },
        reviewOf(<Sheet character={character} actions={[]} />),
      ]}
    />
  );
}
