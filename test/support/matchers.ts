expect.extend({
  /** `await expect(call).toBeRefused('RULE_VIOLATION', 'skill', /9 left/)`: the field and the message are of one violation. */
  async toBeRefused(call, code, field, message) {
    const outcome = await Promise.resolve()
      .then(() => (typeof call === 'function' ? call() : call))
      .then(
        (value) => ({ value }),
        (error) => ({ error }),
      );
    const { error } = outcome;
    const fits = (violation) =>
      (field === undefined || violation.field === field) && (message === undefined || violation.message.match(message));
    const got = error
      ? `${error.code} ${JSON.stringify(error.violations ?? error.stack)}`
      : `success: ${JSON.stringify(outcome.value)}`;
    return {
      pass: error?.code === code && error.violations.some(fits),
      message: () =>
        `Expected ${this.isNot ? 'no ' : ''}${code} ${field ?? ''} ${message ?? ''}, but got ${got.slice(0, 1500)}`,
    };
  },
});
