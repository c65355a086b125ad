import type { OrdinaryGear } from '../../kernel/rules/records';
import { declareTellers } from '../../kernel/rules/tell';

interface GearEvent extends OrdinaryGear {
  type: 'GEAR_ADDED' | 'GEAR_REMOVED';
  actor: string;
}

declare module '../../kernel/rules/events' {
  interface FeatureEvents {
    gear: GearEvent;
  }
}

const some = ({ name, quantity }: OrdinaryGear): string => (quantity === 1 ? name : `${quantity} × ${name}`);

declareTellers<GearEvent>({
  GEAR_ADDED: (event, to) => ({
    text: `${to.author} adds ${some(event)} to ${to.nameOf(event.actor)}'s gear.`,
    detail: { kind: 'Gear', name: event.name, change: event.quantity },
  }),
  GEAR_REMOVED: (event, to) => ({
    text: `${to.author} takes ${some(event)} out of ${to.nameOf(event.actor)}'s gear.`,
    detail: { kind: 'Gear', name: event.name, change: -event.quantity },
  }),
});
