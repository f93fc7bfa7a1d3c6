import { DropZone } from './input/DropZone.tsx';
import { useInputs } from './input/use-inputs.ts';
import logo from './logo.svg';
import { Results } from './results/Results.tsx';
import { RunBar } from './run/RunBar.tsx';
import { useMatch } from './run/use-match.ts';
import { SampleCredit } from './sample/SampleCredit.tsx';

export function App() {
  const { a, b, sample, fromSample, chooseFiles, chooseSample } = useInputs();
  const { run, start, cancel } = useMatch(a.collection, b.collection);
  return (
    <>
      <header class="masthead">
        <img src={logo} alt="" width="44" height="44" />
        <div class="fill">
          <h1>Convex Kernelized Sorting</h1>
          <p class="muted">
            Pair up two sets of documents or images by how each is arranged within itself. Nothing leaves your browser.
          </p>
        </div>
        {!fromSample && (
          <button type="button" class="button" onClick={chooseSample}>
            Load the sample
          </button>
        )}
      </header>
      <main>
        <div class="columns">
          <DropZone label="Set A" slot={a} onFiles={(files) => chooseFiles('a', files)} />
          <DropZone label="Set B" slot={b} onFiles={(files) => chooseFiles('b', files)} />
        </div>
        <RunBar run={run} reading={Boolean(a.reading || b.reading)} onStart={start} onCancel={cancel} />
        {run.status === 'done' && <Results outcome={run.outcome} sample={sample} />}
      </main>
      <footer class="muted small">
        <p>
          The method is from Nemanja Djuric, Mihajlo Grbovic and Slobodan Vucetic, “Convex Kernelized Sorting”, AAAI
          2012.
        </p>
        {sample && <SampleCredit credit={sample.credit} />}
      </footer>
    </>
  );
}
