/** A quotient that is 0 when there is nothing to divide by. */
export const ratio = (top: number, bottom: number) => (bottom > 0 ? top / bottom : 0);
