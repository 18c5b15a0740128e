type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
type Action = () => unknown;

const EVENTS = ['click', 'input', 'change', 'submit'];

const lastTyped = new Map<Field, string>();

const isTick = (target: unknown): target is HTMLInputElement =>
  target instanceof HTMLInputElement && /checkbox|radio/.test(target.type);

function wasChanged(field: Field): boolean {
  if ('options' in field) return [...field.options].some((each) => each.defaultSelected && !each.selected);
  if (!isTick(field)) return field.value !== field.defaultValue;
  return field.checked !== field.defaultChecked && (field.checked || field.type === 'checkbox');
}

function tickAgain(box: HTMLInputElement): Action[] {
  const { checked } = box;
  const press = (): void => {
    box.checked = !checked;
    box.click();
  };
  // If it was stored that way already, the first press has undone it.
  return [press, () => box.checked === checked || press()];
}

function typeAgain(field: Field): Action[] {
  lastTyped.set(field, field.value);
  const type = (): void => {
    const value = lastTyped.get(field);
    // React ignores a value that a script assigned, so it is set beneath React, as typing sets it.
    field.value = `${value} `;
    Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
    for (const name of ['input', 'change']) field.dispatchEvent(new Event(name, { bubbles: true }));
  };
  return [type];
}

const fillAgain = (field: Field): Action[] => (isTick(field) ? tickAgain(field) : typeAgain(field));

/** What the page shows was done before even this script came: changed fields, and the last button tapped. */
function tracesOfActions(): Action[] {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // On a return, the browser refills fields itself.
  const fields =
    arrival?.type === 'navigate' ? document.querySelectorAll<Field>('input,select,textarea') : [];
  const tapped = document.querySelector<HTMLElement>('button:focus:not(:focus-visible,[autofocus])');
  return [...[...fields].filter(wasChanged).flatMap(fillAgain), () => tapped?.click()];
}

/** Controls do nothing until the app has hydrated, so all that is done before then is done again, in order. */
export function holdEarlyActions(): void {
  const actions = tracesOfActions();
  let isActing = false;

  function hold(event: Event): void {
    if (isActing) return;
    const { type, target } = event;
    const button = type === 'click' && (target as Element).closest('button');
    if (button || type === 'submit') {
      event.preventDefault();
      actions.push(() => (button ? button.click() : (target as HTMLFormElement).requestSubmit()));
    } else if (type === 'input') actions.push(...fillAgain(target as Field));
    else if (type === 'click' && !isTick(target)) return;
    // React may be listening already, and would then act twice.
    event.stopPropagation();
  }

  async function replay(): Promise<void> {
    for (const action of actions) {
      // React draws the last action first, and before them all the stored state that they should work on.
      await new Promise((resolve) => setTimeout(resolve));
      isActing = true;
      action();
      isActing = false;
    }
    for (const type of EVENTS) removeEventListener(type, hold, true);
  }

  for (const type of EVENTS) addEventListener(type, hold, true);
  new MutationObserver((_changes, observer) => {
    observer.disconnect();
    void replay();
  }).observe(document.documentElement, { attributeFilter: ['data-hydrated'] });
}
