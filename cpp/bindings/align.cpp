// web/sentences/pack.ts writes what this reads.
#include "methods/align.h"

#include <emscripten/bind.h>

#include "bindings/outcome.h"

namespace cks::js {
namespace {

/// A bead crosses the boundary as the beginning and end of its range in a, and then in b.
Beads read_beads(const val& flat) {
  const Indices cuts = read_vector<int>(flat);
  Beads beads;
  for (std::size_t k = 0; k < cuts.size(); k += 4)
    beads.push_back({{{{cuts[k], cuts[k + 1]}, {cuts[k + 2], cuts[k + 3]}}}, 1});
  return beads;
}

Bitext read_bitext(const val& packed) {
  const auto lists = [](const val& of) {
    return Lists{read_vector<int>(of["offsets"]), read_vector<int>(of["values"])};
  };
  const auto in_a = packed["inA"].as<int>();
  const auto part = [&](const Indices& both, int side) {
    return side == 0 ? Indices(both.begin(), both.begin() + in_a) : Indices(both.begin() + in_a, both.end());
  };
  const val glossary = packed["glossary"];
  Bitext text{.spellings = lists(packed["spellings"]),
              .phrases = {lists(glossary["a"]), lists(glossary["b"])},
              .phrase_count = glossary["count"].as<int>(),
              .glossary = read_pairs(glossary["links"]),
              .documents = read_beads(packed["documents"])};
  const Indices lengths = read_vector<int>(packed["lengths"]);
  for (const int side : {0, 1}) {
    const Indices sentences = part(all_indices(std::ssize(lengths)), side);
    text.words[side] = lists(packed["words"]).select(sentences);
    text.forms[side].lengths = part(lengths, side);
    text.forms[side].untranslated = read_vector<int>(packed["untranslated"][side]);
    for (const val& cue : packed["cues"]) text.forms[side].cues.push_back(part(read_vector<int>(cue), side));
  }
  for (const val& known : packed["known"]) text.known.push_back(read_beads(known));
  return text;
}

val align_sentences(const val& packed, const val& on_progress) {
  return outcome_of([&] {
    const Progress::Listener listener = listener_of(on_progress);
    val documents = val::array();
    for (const auto& [path, reliable] : align(read_bitext(packed), Progress(listener))) {
      Indices sizes;
      std::vector<float> chances;
      for (const auto& [sides, chance, log_odds] : path) {
        sizes.insert(sizes.end(), {sides[0].size(), sides[1].size()});
        chances.push_back(chance);
      }
      val out = val::object();
      out.set("sizes", copy_out(sizes));
      out.set("confidence", copy_out(chances));
      out.set("reliable", reliable);
      documents.call<void>("push", out);
    }
    return documents;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(align) { emscripten::function("align", &align_sentences); }

}  // namespace cks::js
