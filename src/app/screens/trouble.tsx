import type { JSX } from "preact";
import { Menu } from "../../ui/kit/menu.tsx";

export function Loading(): JSX.Element {
  return (
    <p class="loading" role="status">
      Loading
    </p>
  );
}

interface TroubleProps {
  message: string;
  onRetry?: () => void;
  onBack?: () => void;
}

export function Trouble({ message, onRetry, onBack }: TroubleProps): JSX.Element {
  return (
    <Menu label="Trouble" class="card" modal onBack={onBack}>
      <h1 class="alarm">Signal lost</h1>
      <p role="alert">{message}</p>
      <div class="buttons">
        {onRetry && (
          <button type="button" class="primary" onClick={onRetry}>
            Retry
          </button>
        )}
        {onBack && (
          <button type="button" onClick={onBack}>
            Back
          </button>
        )}
      </div>
    </Menu>
  );
}
