// discord.js would stream each file through a Blob, which costs the event loop three times as much as one buffer.
import type { RequestData } from 'discord.js';
import FormData from 'form-data';
import type { Attachment } from './components.ts';

export function requestWith(body: object, files: readonly Attachment[]): RequestData {
  if (files.length === 0) return { body };
  const form = new FormData();
  for (const [at, { name, data }] of files.entries()) form.append(`files[${at}]`, data, name);
  form.append('payload_json', JSON.stringify(body));
  return {
    body: form.getBuffer(),
    passThroughBody: true,
    headers: { 'Content-Type': form.getHeaders()['content-type'] },
  };
}
