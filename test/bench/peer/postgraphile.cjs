// PostGraphile as its guide to production has it: no watching, no explaining, no GraphiQL, and prepared statements.
const { createServer } = require('node:http');

// It asks for Node 22, and this is all that it needs of it.
Promise.withResolvers ??= () => {
  const settlers = {};
  const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
  return { promise, ...settlers };
};

const { postgraphile } = require('postgraphile');
const { makePgService } = require('postgraphile/adaptors/pg');
const { grafserv } = require('postgraphile/grafserv/node');
const { PostGraphileAmberPreset } = require('postgraphile/presets/amber');

const peer = postgraphile({
  extends: [PostGraphileAmberPreset],
  // Plain lists cost it less than connections, and ids of its own less than Relay's.
  disablePlugins: ['NodePlugin'],
  schema: { defaultBehavior: '+list -connection' },
  pgServices: [
    makePgService({ connectionString: process.env.DATABASE_URL, schemas: [process.env.SCHEMA], pubsub: false }),
  ],
  grafserv: { graphiql: false, watch: false, websockets: false },
  grafast: { explain: false },
});

const server = createServer();
void Promise.all([peer.createServ(grafserv).addTo(server), peer.getSchema()]).then(() =>
  server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/graphql`)),
);
