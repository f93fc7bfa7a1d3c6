import type { Order } from './arrangement.ts';

const ORDERS: Order[] = ['match', 'input'];

export function OrderSwitch({ order, onChange }: { order: Order; onChange: (order: Order) => void }) {
  return (
    <fieldset class="segments" aria-label="Order of rows and columns">
      {ORDERS.map((choice) => (
        <button
          key={choice}
          type="button"
          class="button"
          aria-pressed={choice === order}
          onClick={() => onChange(choice)}
        >
          By {choice}
        </button>
      ))}
    </fieldset>
  );
}
