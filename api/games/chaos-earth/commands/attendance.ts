import { Int } from 'type-graphql';
import { GUESTS, guestsFor, PERSON, SKIP_GUESTS, sortOut } from '../../../features/attendance/guests';
import { findPaidPeople } from '../../../features/attendance/paid';
import { People } from '../../../features/attendance/people';
import { chargeBudget } from '../../../features/integrations/budget';
import { command } from '../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { flag, listOf, name, nested, plain } from '../../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../../kernel/graphql/declare/output';
import { InCampaignInput } from '../../../kernel/graphql/types/inputs';
import { EntryPayload } from '../../../kernel/graphql/types/payloads';
import { integrationOf } from '../../../kernel/identity/acting';
import { theCampaign } from '../../../kernel/pipeline/load-plan';
import { refuse } from '../../../kernel/rules/refusal';
import { can } from '../rules/character/readiness';
import { attendanceSource, awardAttendanceGem, dateGem, handedOutOn } from '../rules/gems/gems';
import type { GemTrigger as Trigger } from '../rules/gems/triggers';
import { chaosEarth } from '../rules/system';
import { GemTrigger } from '../types/enums';
import { requireNoApprovalNeeded } from './gems';

@Input('Someone who came.')
class AttendeeInput {
  @Required(name, PERSON) person!: string;
  @Optional(listOf(plain(GemTrigger)), 'What they earned beside the gem for attending.') triggers?: Trigger[] | null;
}

@Input('Who came on one day.')
class AttendanceInput extends InCampaignInput {
  @Required(name, 'The day of play, such as `2026-12-15`.') date!: string;
  @Required(listOf(nested(AttendeeInput), { least: 1 }), 'Each gets the gem for attending.')
  attendees!: AttendeeInput[];
  @Optional(flag, SKIP_GUESTS) skipGuests?: boolean | null;
}

@Output('With what was awarded.')
class AttendancePayload extends EntryPayload<{ awarded: number; skipped: number; guests: string[] }> {
  @Field(Int, 'Gems that were awarded now.') readonly awarded = this.outcome.result.awarded;
  @Field(Int, 'Gems that had been awarded for that day before, or by `awardGems` on that day.') readonly skipped =
    this.outcome.result.skipped;
  @Field([String], GUESTS) readonly guests = guestsFor(this.outcome.view, this.outcome.result.guests);
}

/** A day has one spelling, or it could be paid twice. */
function midnightOf(date: string): number {
  const midnight = new Date(`${date}T00:00:00Z`);
  if (Number.isNaN(midnight.getTime()) || midnight.toISOString().slice(0, 10) !== date)
    refuse('BAD_USER_INPUT', 'date', `"${date}" is no day; write it as 2026-12-15.`);
  return midnight.getTime();
}

export const awardAttendanceGems = command({
  name: 'awardAttendanceGems',
  description:
    'Awards the gems of one day of play, by person. A player earns each once for a date, so it is safe to send twice, and needs no play session to be closed.',
  input: AttendanceInput,
  payload: AttendancePayload,
  system: chaosEarth,
  allow: { roles: ['GAME_MASTER'], scope: 'AWARD_GEMS' },
  alwaysLocks: true,
  writesOnlyChanges: true,
  loads: theCampaign,
  async run(context, { date, attendees, skipGuests }) {
    const { db, campaignId, scene, seat } = context;
    requireNoApprovalNeeded(context);
    const midnight = midnightOf(date);
    const everyone = await context.everyCharacter({ archivedToo: true });
    const characters = everyone.filter((character) => !character.archived && can({ character }, 'KEEP_TOKENS'));
    const { players, guests } = sortOut(
      await People.of({ db, campaignId, sight: scene.sight, characters }),
      attendees.map(({ person, triggers }, index) => ({ person, triggers, field: `attendees.${index}.person` })),
      skipGuests,
    );
    const claims = players.flatMap(({ member, character, triggers }) =>
      ['PRESENT' as const, ...(triggers ?? [])].map((trigger) => ({
        member,
        character,
        trigger,
        source: attendanceSource(date, trigger),
      })),
    );
    const keyOf = ({ member, source }: { member: string | null; source: string }) => `${member ?? ''} ${source}`;
    const gems = [...new Map(claims.map((gem) => [keyOf(gem), gem])).values()];
    const paid = await findPaidPeople(db, campaignId, [...new Set(gems.map(({ source }) => source))]);
    const paidKeys = new Set(paid.map(keyOf));
    const byHand = handedOutOn(date, midnight, everyone);
    const unpaid = gems.filter((gem) => !paidKeys.has(keyOf(gem)));
    const handedOut = (gem: (typeof gems)[number]) => byHand.find((each) => keyOf(each) === keyOf(gem));
    const due = unpaid.filter((gem) => !handedOut(gem));
    const first = attendanceSource(date, 'FIRST_TO_ARRIVE');
    if ([...paid, ...unpaid].filter(({ source }) => source === first).length > 1)
      refuse('RULE_VIOLATION', 'attendees', `Only one player is the first to arrive on ${date}.`);

    await chargeBudget(context, due.length, 'attendees', 'gems');
    const day = { date, integration: integrationOf(seat)?.id, session: context.dice.seeds.number };
    for (const gem of unpaid.flatMap((each) => handedOut(each) ?? [])) dateGem(scene, gem, day);
    for (const { character, trigger } of due)
      awardAttendanceGem(scene, scene.get('character', character), trigger, day);
    return { awarded: due.length, skipped: gems.length - due.length, guests };
  },
});
