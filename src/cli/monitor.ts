// The optional endpoints: /health for a supervisor, /metrics for Prometheus.
import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Bot } from '../bot.ts';
import { panelPictures } from '../discord/exchange.ts';

function metricsOf({ host, listener, site, isHealthy }: Bot): Registry {
  const register = new Registry();
  const registers = [register];
  const gauge = (name: string, help: string, read: () => number | Promise<number>): Gauge =>
    new Gauge({
      name: `arbitre_${name}`,
      help,
      registers,
      async collect() {
        // The other figures are most wanted when the database is away.
        this.set(await Promise.resolve(read()).catch(() => Number.NaN));
      },
    });
  collectDefaultMetrics({ register });
  gauge('healthy', '1 while Discord and the database both answer', () => Number(isHealthy()));
  gauge('games_playing', 'Games in progress, on all shards', () => host.store.matches.countPlaying());
  gauge('games_failing', 'Games whose deadlines or computer players fail', () => host.backoff.size);
  gauge('letters_waiting', 'Messages not yet delivered, on all shards', () => host.store.outbox.size());
  gauge('boards_open', 'Live boards that are connected', () => site?.openBoards ?? 0);
  new Counter({
    name: 'arbitre_panel_pictures_total',
    help: 'Pictures that follow a private screen, such as close-ups',
    labelNames: ['fate'],
    registers,
    collect() {
      this.reset();
      for (const [fate, count] of Object.entries(panelPictures)) this.inc({ fate }, count);
    },
  });
  const buckets = [0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 3];
  const replies = new Histogram({
    name: 'arbitre_reply_seconds',
    help: 'Time to answer an interaction',
    buckets,
    registers,
  });
  listener.on('answered', (seconds) => replies.observe(seconds));
  return register;
}

export async function monitor(bot: Bot, hostname: string, port: number): Promise<void> {
  const metrics = metricsOf(bot);
  const app = new Hono()
    .get('/health', (c) => (bot.isHealthy() ? c.text('ok\n') : c.text('Discord or the database is away\n', 503)))
    .get('/metrics', async (c) => c.text(await metrics.metrics(), 200, { 'content-type': metrics.contentType }));
  await once(serve({ fetch: app.fetch, hostname, port, overrideGlobalObjects: false }), 'listening');
}
