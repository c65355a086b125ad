import { findEntry, seeEntries } from '../../../kernel/reading/journal/entries';
import { messageOf, wantedEvents } from './message';
import { declareOutlet, messageId, postSigned } from './outlet';

declareOutlet('JOURNAL', ({ sender }) => ({
  async list({ lane, view }, rows) {
    const entries = await seeEntries(view, rows);
    const wanted = await Promise.all(
      entries.map(async (entry) => ((await wantedEvents(entry, lane.eventTypes)).length > 0 ? [entry] : [])),
    );
    const passed = wanted
      .flat()
      .map(({ sequence, at }) => ({ id: messageId(lane, sequence, at.toISOString()), sequence, subject: null }));
    return { passed, memory: null };
  },

  async prepare({ lane, view }, pending) {
    const entry = await findEntry(view, pending.sequence);
    const message = entry && (await messageOf(entry, lane.eventTypes));
    return message && (() => postSigned(sender, lane, pending, message));
  },
}));
