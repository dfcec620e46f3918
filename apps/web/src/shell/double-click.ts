/** For a button that can take another's place, where the second half of a double click would hit it. */
export function unlessDoubleClick(act: () => void): (click: MouseEvent) => void {
  return ({ detail }) => {
    if (detail !== 2) act();
  };
}
