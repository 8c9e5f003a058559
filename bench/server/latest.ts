/**
 * Holds the latest value that a player has received. One caller at a time can wait for a condition
 * on it.
 */
export class Latest<Value> {
  value?: Value;
  #check?: () => void;

  readonly hear = (value: Value): void => {
    this.value = value;
    this.#check?.();
  };

  until(isWanted: (value: Value) => unknown): Promise<Value> {
    return new Promise((resolve) => {
      this.#check = () => {
        if (this.value !== undefined && isWanted(this.value)) resolve(this.value);
      };
      this.#check();
    });
  }
}
