/** After a click that removes a row, the second half of a double click would land on the next row's button. */
export const once = (action: () => unknown) => (event: MouseEvent) => {
  if (event.detail < 2) void action();
};
