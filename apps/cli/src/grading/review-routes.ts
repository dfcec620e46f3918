// What the review page may ask of its server.
import { GradingError, readEdit, type Review } from '@parlor/grader';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { filesOf } from '../console/local-server.js';

const MOST_EDIT_BYTES = 2 ** 20;
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;
const PAGE_POLICY =
  "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

export function answersFor(review: Review): RequestListener {
  const sendPage = filesOf('review');
  return (request, response) => {
    if (!isFromOwnPage(request))
      return sendText(response, 403, 'Only Parlor’s own page may ask. Type its address.');
    response.setHeader('Content-Security-Policy', PAGE_POLICY);
    response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
    if (!request.url?.startsWith('/api/')) return sendPage(request, response);

    response.setHeader('Cache-Control', 'no-store');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    answer(review, request, response).catch((error: unknown) =>
      sendText(response, error instanceof GradingError ? 503 : 500, (error as Error).message),
    );
  };
}

/** A browser says which site is asking. One that has pointed its own name at this computer shows in the host. */
function isFromOwnPage({ headers }: IncomingMessage): boolean {
  const { host = '', origin = `http://${host}`, 'sec-fetch-site': site = 'none' } = headers;
  return OWN_HOST.test(host) && origin === `http://${host}` && /^(none|same-origin)$/.test(site);
}

async function answer(
  review: Review,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost');
  const { folder, since, stem = '', path = '' } = Object.fromEntries(searchParams);
  const route = `${request.method} ${pathname.split('/')[2]}`;
  if (folder !== review.id && (folder !== undefined || route !== 'GET class'))
    return sendText(response, 409, 'Parlor is now serving another class at this address.');

  if (route === 'GET class') return sendJson(response, await review.classView(since));
  if (route === 'GET student') return sendJson(response, await review.studentView(stem));
  if (route === 'GET file') return sendFile(response, await review.file(stem, path));
  if (route !== 'POST edit') return sendText(response, 404, 'There is no such thing.');

  if (!(Number(request.headers['content-length']) <= MOST_EDIT_BYTES))
    return sendJson(response, { kind: 'refused', reason: 'It is too long.' });
  const edit = await json(request).then(readEdit, () => undefined);
  return edit
    ? sendJson(response, await review.edit(edit))
    : sendText(response, 400, 'That is no edit.');
}

function sendFile(response: ServerResponse, file: Awaited<ReturnType<Review['file']>>): void {
  if (!file) return sendText(response, 404, 'There is no such file.');
  // A sandbox would stop the browser's own viewer of PDFs, which gives a PDF no way into the page.
  const policy = file.kind === 'pdf' ? '' : "sandbox allow-downloads; default-src 'none'; ";
  response.setHeader('Content-Security-Policy', `${policy}frame-ancestors 'self'`);
  if (file.kind === 'other') response.setHeader('Content-Disposition', 'attachment');
  response.writeHead(200, { 'Content-Type': file.type }).end(file.content);
}

function sendJson(response: ServerResponse, value: object | undefined): void {
  if (!value) return sendText(response, 404, 'This student is not in the folder.');
  response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(value));
}

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(text);
}
