import { ID, Int } from 'type-graphql';
import { GUESTS, guestsFor, PERSON, SKIP_GUESTS, sortOut } from '../../../../features/attendance/guests';
import { findPaidPeople } from '../../../../features/attendance/paid';
import { People } from '../../../../features/attendance/people';
import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { amount, flag, line, listOf, name } from '../../../../kernel/graphql/declare/kinds';
import { Field, Maybe, Output } from '../../../../kernel/graphql/declare/output';
import { InCampaignInput } from '../../../../kernel/graphql/types/inputs';
import { EntryPayload } from '../../../../kernel/graphql/types/payloads';
import { integrationOf } from '../../../../kernel/identity/acting';
import { theCampaign } from '../../../../kernel/pipeline/load-plan';
import { grantsFor } from '../../rules/advancement/awards';
import { bamf } from '../../rules/system';
import { AWARDERS, payOrPropose, PENDING } from './awards';

@Input('An award to people.')
class PeopleAwardInput extends InCampaignInput {
  @Required(listOf(name, { least: 1 }), `${PERSON} One who is named twice is awarded once.`) people!: string[];
  @Required(amount(1), 'For each of them.') amount!: number;
  @Required(line, 'What for; it goes into the ledger.') reason!: string;
  @Optional(name, 'Your own reference, such as a date. Whoever you have awarded for it is passed over.')
  source?: string | null;
  @Optional(flag, SKIP_GUESTS) skipGuests?: boolean | null;
}

@Output('With what was awarded.')
class PeopleAwardPayload extends EntryPayload<{
  awarded: number;
  skipped: number;
  guests: string[];
  pending: string | null;
}> {
  @Field(Int, 'People who were awarded now, or whose award waits.') readonly awarded = this.outcome.result.awarded;
  @Field(Int, 'People who had been awarded for this source before.') readonly skipped = this.outcome.result.skipped;
  @Field([String], GUESTS) readonly guests = guestsFor(this.outcome.view, this.outcome.result.guests);
  @Maybe(ID, PENDING) readonly pendingAwardId =
    this.outcome.result.pending && this.outcome.view.globalId('award', this.outcome.result.pending);
}

export const awardPlusPointsToPeople = command({
  name: 'awardPlusPointsToPeople',
  description: 'Awards plus points to the active character of each person. With a source, it is safe to send twice.',
  input: PeopleAwardInput,
  payload: PeopleAwardPayload,
  system: bamf,
  allow: AWARDERS,
  alwaysLocks: true,
  writesOnlyChanges: true,
  loads: theCampaign,
  async run(context, { people, amount, reason, source, skipGuests }) {
    const { db, campaignId, scene, seat } = context;
    const { players, guests } = sortOut(
      await People.of({ db, campaignId, sight: scene.sight, characters: await context.everyCharacter() }),
      people.map((person, index) => ({ person, field: `people.${index}` })),
      skipGuests,
    );
    const integration = integrationOf(seat)?.id;
    const paid = source == null ? [] : await findPaidPeople(db, campaignId, [source]);
    const paidMembers = new Set(
      paid.filter((each) => each.integration === (integration ?? null)).map(({ member }) => member),
    );
    const waiting = scene.world.proposals
      .filter((each) => source != null && each.source === source && each.integration === integration)
      .flatMap(({ grants }) => grants.map(({ character }) => scene.find('character', character)?.player));
    const everyone = new Map(players.map(({ member, character }) => [member, character]));
    const due = [...everyone]
      .filter(([member]) => !paidMembers.has(member) && !waiting.includes(member))
      .map(([, character]) => scene.get('character', character));
    const award = { grants: grantsFor(scene, due, amount), reason, integration, source: source ?? undefined };
    const pending = due.length > 0 ? await payOrPropose(context, award) : null;
    return { awarded: due.length, skipped: everyone.size - due.length, guests, pending };
  },
});
