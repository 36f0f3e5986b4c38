/** Settles as a feature's promise does, or rejects once `what` has taken too long. */
export function withinSeconds<Result>(
  seconds: number,
  what: string,
  answer: Result,
): Promise<Awaited<Result>> {
  let timer: NodeJS.Timeout;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`${what} did not finish in ${seconds} s`)), seconds * 1000);
  });
  return Promise.race([answer, late]).finally(() => clearTimeout(timer));
}
