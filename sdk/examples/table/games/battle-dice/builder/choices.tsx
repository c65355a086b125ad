import type { BattleDiceCampaign, BattleDiceSheet, UpdateBattleDiceDraftInput } from 'bamf-sdk';
import { Values } from '../../../parts/figures';
import { dotted } from '../../../wording';
import { type Save, withCopies, withOwn } from '../../common/drafting';
import { Terms } from '../../common/lines';
import { numbers, Pick, Picks, Tick } from '../../common/picks';
import { ATTRIBUTES, castingText, effectText, GROUPS, VITAL_TERMS } from '../wording';

export type Changes = Omit<UpdateBattleDiceDraftInput, 'characterId' | 'expectedVersion'>;

export interface Choosing extends BattleDiceCampaign {
  sheet: BattleDiceSheet;
  save: Save<BattleDiceSheet, Changes>;
}

export const Attributes = ({ sheet, figures, save, fixed }: Choosing & { fixed: boolean }) => (
  <>
    <Values
      look="figures"
      values={{
        'Battle Dice': sheet.battleDice,
        'Hit points': sheet.hitPoints.max,
        Pace: `${sheet.pace} ft`,
        'Learning a week': sheet.learningPoints.max,
      }}
    />
    <Terms terms={VITAL_TERMS} />
    {Object.entries(GROUPS).map(([group, title]) => (
      <Picks key={group} title={title}>
        {sheet.attributes
          .filter((each) => each.group === group)
          .map(({ key, name, score }) => (
            <Pick
              key={key}
              name={name}
              detail={ATTRIBUTES[key]}
              value={score}
              options={
                fixed ? numbers(score, score, score) : numbers(figures.leastAttribute, figures.mostAttribute, score)
              }
              save={(chosen) => save(() => ({ attributes: [{ attribute: key, score: chosen }] }))}
            />
          ))}
      </Picks>
    ))}
  </>
);

/** Battle Dice follow from the attributes. */
const isBought = ({ key }: { key: string }) => key !== 'battle-dice';
const RANKS_AHEAD = 6;

export const Skills = ({ sheet, catalog, save }: Choosing) => (
  <Picks>
    {withOwn<{ key: string; name: string; difficulty: number }>(catalog.skills, sheet.skills)
      .filter(isBought)
      .map(({ key, name, difficulty }) => {
        const own = sheet.skills.find((each) => each.key === key);
        const rank = own?.rank ?? 0;
        const weapons = catalog.gear.filter(({ weapon }) => weapon?.skill === key).map((each) => each.name);
        return (
          <Pick
            key={key}
            name={name}
            aside={`Difficulty ${difficulty}`}
            detail={dotted(
              own && `Rolls ${own.pool}`,
              own && `the next rank costs ${own.nextRankCost}`,
              weapons.length > 0 && `For the ${weapons.slice(0, 3).join(', ')}${weapons.length > 3 ? ' and more' : ''}`,
            )}
            value={rank}
            none={0}
            options={numbers(0, rank + RANKS_AHEAD, rank, (each) => (each ? `Rank ${each}` : 'None'))}
            save={(chosen) =>
              save(({ skills }) => ({
                skills: withOwn(
                  skills.filter(isBought).map(({ key, rank }) => ({ key, rank })),
                  [{ key, rank }],
                )
                  .map((each) => ({ skill: each.key, rank: each.key === key ? chosen : each.rank }))
                  .filter((each) => each.rank > 0),
              }))
            }
          />
        );
      })}
  </Picks>
);

export const Spells = ({ sheet, catalog, save }: Choosing) => (
  <Picks>
    {withOwn<BattleDiceSheet['spells'][number] | (typeof catalog.spells)[number]>(catalog.spells, sheet.spells).map(
      (spell) => (
        <Tick
          key={spell.key}
          name={spell.name}
          detail={dotted('heals' in spell && effectText(spell), castingText(spell))}
          value={sheet.spells.some(({ key }) => key === spell.key)}
          save={(known) =>
            save(({ spells }) => ({
              spells: withCopies(
                spells.map(({ key }) => key),
                spell.key,
                Number(known),
              ),
            }))
          }
        />
      ),
    )}
  </Picks>
);
