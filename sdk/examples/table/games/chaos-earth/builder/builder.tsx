import type { ChaosEarthSheet } from 'bamf-sdk';
import { useSeat } from '../../../data/seat';
import { Values } from '../../../parts/figures';
import type { SheetProps } from '../../look';
import { useDrafting } from '../../common/drafting';
import { reviewOf, Steps } from '../../common/steps';
import { Attributes } from '../sheet/attributes';
import { Sheet } from '../sheet/sheet';
import { AFFINITY_HELP } from '../wording';
import { Affinities, useTypedAffinity } from './affinities';
import { Gear, Skills, Training } from './choices';
import type { Changes, Choosing } from './choosing';

export function Builder({ character: read }: SheetProps) {
  const { client, campaign, gameMaster } = useSeat();
  const { character, save } = useDrafting<ChaosEarthSheet, Changes>(
    read,
    ({ chaosEarth }) => chaosEarth,
    (input) => client.updateChaosEarthDraft(input),
  );
  const typing = useTypedAffinity(character.id, save);
  const sheet = character.chaosEarth;
  if (!sheet || !campaign.chaosEarth) return null;
  const choosing: Choosing = { sheet, catalog: campaign.chaosEarth.catalog, save };
  return (
    <Steps
      character={character}
      steps={[
        {
          key: 'attributes',
          name: 'Attributes',
          help: 'These were rolled on three dice each, and they stand; 10 or 11 is ordinary. Endurance gives your hit points, and Prowess helps a sharpshooter. The rest are for the story, and for bonuses that the game master gives.',
          fields: ['attributes'],
          body: (
            <>
              <Attributes sheet={sheet} />
              <Values
                look="figures"
                values={{
                  'Hit points': sheet.hitPoints.max,
                  'SDC (scrapes)': sheet.sdc.max,
                  'Actions a melee': sheet.attacksPerMelee,
                }}
              />
            </>
          ),
        },
        {
          key: 'skills',
          name: 'Skills',
          help: 'What you have learned. A skill succeeds on a d100 at or under its percentage, and one that you lack hardly ever does.',
          budgets: ['skills'],
          fields: ['skills'],
          body: <Skills {...choosing} />,
        },
        {
          key: 'training',
          name: 'Training',
          help: 'Anyone can pull a trigger. Take the proficiency, or WP, for the weapon that you mean to carry.',
          budgets: ['proficiencies', 'specialties'],
          fields: ['proficiencies'],
          body: <Training {...choosing} />,
        },
        {
          key: 'affinities',
          name: 'Affinities',
          help: AFFINITY_HELP,
          budgets: ['major-affinities', 'minor-affinities'],
          fields: ['affinities'],
          body: <Affinities {...choosing} {...typing} />,
        },
        {
          key: 'gear',
          name: 'Gear',
          help: 'A gun that you are trained in, and armor, make a sound start. Credits that are left are lost.',
          budgets: ['gear'],
          fields: ['weapons'],
          body: <Gear {...choosing} funds={gameMaster ? Infinity : campaign.chaosEarth.figures.startingCredits} />,
        },
        reviewOf(<Sheet character={character} actions={[]} />),
      ]}
    />
  );
}
