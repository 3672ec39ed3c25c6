/** A double click on a button acts once. Its second half would repeat the action, or land on what has taken the button's place. */
export function ignoreRepeat(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest('button')) return;
  event.preventDefault();
  event.stopPropagation();
}
