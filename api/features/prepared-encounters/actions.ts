import { campaignAction } from '../../kernel/graphql/declare/action';
import { withoutArticle } from '../../kernel/rules/text/wording';
import { askAutopilot } from '../bestiary/actions';
import { isInParty } from '../bestiary/mustering';
import { startPreparedEncounter } from './commands';

export const startPrepared = campaignAction({
  key: 'start-prepared',
  label: 'Start a prepared encounter',
  group: 'Running the fight',
  verbs: ['start', 'spring'],
  command: startPreparedEncounter,
  offered: ({ system }) => system.joining !== undefined,
  async input({ scene, system, idOf, records, characters }, ask) {
    const choices = (await records('preparation')).map((prepared) => ({
      value: idOf('preparation', prepared.id),
      label: prepared.name,
      aliases: [withoutArticle(prepared.name)],
      prepared,
    }));
    const { value, prepared } = ask.oneOf('prepared', 'Encounter', choices, { ifNone: 'Nothing has been prepared.' });
    const everyone = await characters();
    const usual = everyone.filter(
      ({ character }) =>
        prepared.party.characters?.includes(character.id) ?? isInParty(system, scene.campaign, character),
    );
    const candidates = everyone.filter(
      (each) => usual.includes(each) || isInParty(system, scene.campaign, each.character),
    );
    const party = ask.someOf('party', 'Party', candidates, { word: 'with', default: usual.map((each) => each.value) });
    return { preparedEncounterId: value, partyIds: party.map((each) => each.value), autopilot: askAutopilot(ask) };
  },
});
