/** A bell that a loop sleeps on. A ring while it is awake is kept in `rung`, for the loop to look at before it sleeps. */
export class Bell {
  rung = true;
  private wake?: () => void;

  readonly ring = () => {
    this.rung = true;
    this.wake?.();
  };

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
