import { useState } from 'preact/hooks';
import logo from './logo.svg';
import { MODES, type ModeProps } from './modes/modes.ts';
import { Segments } from './Segments.tsx';
import { SAMPLES, type SampleChoice } from './sample/catalogue.ts';

const [FIRST_SAMPLE] = SAMPLES;
const MODE_CHOICES = MODES.map(({ name, label }) => ({ value: name, label }));

export function App() {
  const [mode, setMode] = useState(FIRST_SAMPLE.mode);
  const [requests, setRequests] = useState<Record<string, ModeProps['request']>>({ [mode]: { sample: FIRST_SAMPLE } });

  function showSample(sample: SampleChoice) {
    setMode(sample.mode);
    setRequests({ ...requests, [sample.mode]: { sample } });
  }

  return (
    <>
      <header>
        <div class="masthead">
          <img src={logo} alt="" width="44" height="44" />
          <div class="fill">
            <h1>Convex Kernelized Sorting</h1>
            <p class="muted">
              Pair up two sets of documents, records, images, vectors or graph nodes, even with nothing in common to
              compare. Your files never leave this browser.
            </p>
          </div>
        </div>
        <div class="bar spread">
          <div class="modes">
            <Segments label="Mode" choices={MODE_CHOICES} value={mode} onChange={setMode} />
          </div>
          <fieldset class="bar samples" aria-label="Samples">
            <span class="muted small">Samples</span>
            {SAMPLES.map((sample) => (
              <button key={sample.title} type="button" class="button" onClick={() => showSample(sample)}>
                {sample.title}
              </button>
            ))}
          </fieldset>
        </div>
      </header>
      <main>
        {/* Every mode stays alive, so that a look at another loses no work. */}
        {MODES.map(({ name, Panel }) => (
          <div key={name} class="mode" hidden={name !== mode}>
            <Panel request={requests[name]} />
          </div>
        ))}
      </main>
      <footer class="muted small">
        The method is from Nemanja Djuric, Mihajlo Grbovic and Slobodan Vucetic, “Convex Kernelized Sorting”, AAAI 2012.
      </footer>
    </>
  );
}
