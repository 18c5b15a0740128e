const CHUNK_TIMEOUT_MS = 120_000;

export function withChunkTimeout<T>(loading: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error(`Loading this page timed out after ${CHUNK_TIMEOUT_MS} ms.`));
    const timer = setTimeout(giveUp, CHUNK_TIMEOUT_MS);
    loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
