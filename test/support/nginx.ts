import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { freePort } from '../../scripts/postgres.js';
import { scratchFolder } from './scratch.js';

/** Debian's nginx in front of the service, below `/magic/`, with nothing set that would help a stream. */
export async function behindNginx(target) {
  const folder = scratchFolder();
  const port = await freePort();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const config = `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; gzip on; ${temporary.join(' ')}
      server { listen 127.0.0.1:${port}; location /magic/ { proxy_pass ${target}/; } }
    }`;
  writeFileSync(join(folder, 'nginx.conf'), config);
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'];
  const nginx = spawn(process.env.NGINX ?? '/usr/sbin/nginx', args, { stdio: 'inherit' });
  await once(nginx, 'spawn');
  onTestFinished(() => void nginx.kill());
  const url = `http://127.0.0.1:${port}/magic`;
  await expect.poll(async () => (await fetch(`${url}/health`)).status).toBe(200);
  return url;
}
