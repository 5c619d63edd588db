import { type Fault, LinkError } from './link/fragment.ts';

const advice: Record<Fault, string> = {
  foreign: 'The part after the # should begin with “v1-”. Check that the whole address was copied.',
  cut: 'A whole link ends in “-K” and four more characters. Mail and chat programs sometimes shorten long links: copy it again from where it was written, or ask for a scene file.',
  damaged:
    'Capital and small letters matter, and so does every character. Copy it again from where it was written, or ask for a scene file.',
  newer:
    'This copy does not know the format or the exhibit that it names. Reload the page, or open the link where it was made.',
  long: 'Ask for a scene file instead.',
};

/** What to do about a link that would not open. */
export const adviceFor = (error: Error): string =>
  error instanceof LinkError
    ? advice[error.fault]
    : 'Part of the lab did not load. Check your connection, and reload the page.';
