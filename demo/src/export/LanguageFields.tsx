import type { ProjectProps } from '../engine/engine.ts';
import { SIDES } from '../problem.ts';

/** A translation memory must name its languages. */
export function LanguageFields({ engine, project: { languages } }: ProjectProps) {
  return (
    <div class="field small">
      <span class="muted">Languages</span>
      {SIDES.map((side) => (
        <input
          key={side}
          type="text"
          size={4}
          aria-label={`Language of ${side.toUpperCase()}`}
          title="For the translation memory: a code such as en or pt-BR"
          placeholder={`of ${side.toUpperCase()}`}
          value={languages[side]}
          onInput={({ currentTarget: { value } }) =>
            engine.project.update((now) => ({ ...now, languages: { ...now.languages, [side]: value } }))
          }
        />
      ))}
    </div>
  );
}
