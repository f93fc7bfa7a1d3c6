import type { Project } from '../workspace/project.ts';
import { outOfDate } from '../workspace/views.ts';

export function OutOfDate({ project }: { project: Project }) {
  const madeWith = outOfDate(project);
  if (!madeWith) return null;
  return (
    <p class="notice warning">
      <b>Out of date.</b> This result came from: {madeWith}.
    </p>
  );
}
