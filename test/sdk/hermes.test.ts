import { transformSync } from '@swc/core';
import * as esbuild from 'esbuild';
import { compileFunction } from 'node:vm';
import WebSocket from 'ws';
import { ROOT } from '../support/server';
import { newTable } from '../support/table';

const APP = `
  import { BamfClient } from './sdk/src/index.ts';
  export async function read(options, campaignId) {
    const client = new BamfClient(options);
    const seen = [];
    for await (const { command } of client.journal({ campaignId, first: 1 })) seen.push(command);
    for await (const { sequence } of client.watchJournal({ campaignId, afterSequence: 1 })) {
      seen.push(sequence);
      break;
    }
    return seen;
  }`;

const bundle = (target) =>
  esbuild.buildSync({ stdin: { contents: APP, resolveDir: ROOT }, bundle: true, format: 'cjs', target, write: false })
    .outputFiles[0].text;

/** Hermes has no `for await` either, so an app is compiled without it. SWC's helpers are ports of Babel's. */
const COMPILERS = {
  SWC: () => transformSync(bundle('es2022'), { jsc: { target: 'es2017' }, swcrc: false }).code,
  esbuild: () => bundle('es2017'),
};

const WITHOUT_ASYNC_ITERATOR = new Proxy(Symbol.bind(undefined), {
  get: (_, name) => (name === 'asyncIterator' ? undefined : Symbol[name]),
});

test.each(Object.keys(COMPILERS))(
  '`for await` works without Symbol.asyncIterator, compiled by %s',
  async (compiler) => {
    const { url, gm, campaignId } = await newTable();
    await gm.rollDice({ campaignId, notation: 'd6' });
    const app = { exports: { read: undefined } };
    compileFunction(COMPILERS[compiler](), ['module', 'Symbol'])(app, WITHOUT_ASYNC_ITERATOR);
    expect(await app.exports.read({ url, token: gm.token, WebSocket }, campaignId)).toEqual([
      'createCampaign',
      'rollDice',
      2,
    ]);
  },
);
