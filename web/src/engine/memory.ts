/** Remembers the latest `limit` answers. */
export function memory(limit: number) {
  const answers = new Map<unknown, unknown>();
  return <T>(key: unknown, work: () => T): T => {
    const answer = answers.has(key) ? (answers.get(key) as T) : work();
    answers.delete(key);
    answers.set(key, answer);
    if (answers.size > limit) answers.delete(answers.keys().next().value);
    return answer;
  };
}
