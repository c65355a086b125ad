const LONGEST = 254;
/** One bare mailbox, as a browser's form takes it, without the `%` and `!` by which some servers route mail onward. */
const MAILBOX =
  /^[\w#$&'*+/=?^`{|}~-]+(\.[\w#$&'*+/=?^`{|}~-]+)*@[a-z\d]([a-z\d-]*[a-z\d])?(\.[a-z\d]([a-z\d-]*[a-z\d])?)+$/i;

export const isEmailAddress = (text: string): boolean => text.length <= LONGEST && MAILBOX.test(text);
