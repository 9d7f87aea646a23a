import { MAX_TRIANGLES, MAX_VERTICES } from '../../scene/limits.js';
import { failure, type Warning } from '../../scene/problems.js';
import { checkLimit } from '../limit.js';

/** What was wrong with a file. Each kind gives one warning, however often it occurs. */
export interface Troubles {
  cutOff?: boolean;
  decimalComma?: boolean;
  /** Faces, lines and points that cannot be drawn. */
  dropped: number;
  /** References to normals or texture coordinates that are not there. */
  badReference?: boolean;
  /** Data after all that a header declares. */
  surplus?: boolean;
}

export const CUT_OFF = 'The file is cut off: upload or export it again.';
const DAMAGE = 'have missing vertices or unreadable numbers';

/** Gives the warnings for a file with something to draw, and throws for any other. */
export function report(troubles: Troubles, drawable: boolean, format: string): Warning[] {
  const { cutOff, decimalComma, dropped, badReference } = troubles;
  if (!drawable) {
    const empty = `The file is empty of geometry, or is not ${format} at all.`;
    throw failure('format', cutOff ? CUT_OFF : dropped ? `The file is damaged: all its faces ${DAMAGE}.` : empty);
  }
  const messages = [
    cutOff ? CUT_OFF : dropped && `${dropped} of the file's faces or points ${DAMAGE}, and were left out.`,
    decimalComma && 'The file has decimal commas, which were read as points.',
    badReference && 'Some faces refer to normals or texture coordinates that are missing or unreadable.',
  ];
  return messages.flatMap((message) => (message ? { code: 'format', message } : []));
}

export function checkSize(vertices: number, triangles: number): void {
  checkLimit(vertices, MAX_VERTICES, 'vertices');
  checkLimit(triangles, MAX_TRIANGLES, 'triangles');
}
