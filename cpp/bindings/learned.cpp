// The calls that read a finished match. web/worker/core.ts gives the types, and has checked every argument.
#include "bindings/learned.h"

#include <emscripten/bind.h>

#include "bindings/outcome.h"
#include "bindings/sets.h"
#include "learned/near_pairs.h"
#include "learned/space_map.h"
#include "learned/term_pairs.h"
#include "methods/explain.h"

namespace cks::js {
namespace {

Matched read_matched(const val& matched) { return {read_pairs(matched["pairs"]), matched["sure"].as<std::size_t>()}; }

val write_reasons(const std::vector<Reasons>& lists) {
  Indices offsets{0};
  Pairs pairs;
  std::vector<float> weights;
  for (const Reasons& reasons : lists) {
    for (const auto& [pair, weight] : reasons) {
      pairs.push_back(pair);
      weights.push_back(weight);
    }
    offsets.push_back(static_cast<int>(pairs.size()));
  }
  val out = val::object();
  out.set("offsets", copy_out(offsets));
  out.set("pairs", write_pairs(pairs));
  out.set("weights", copy_out(weights));
  return out;
}

val write_doubles(const MatrixD& matrix) {
  val out = val::object();
  out.set("rows", static_cast<int>(matrix.rows()));
  out.set("cols", static_cast<int>(matrix.cols()));
  out.set("data", copy_out(matrix.data(), matrix.size()));
  return out;
}

val glossary_of(const val& words, const val& matched) {
  return outcome_of([&] {
    const GivenTerms terms = read_given_terms(words);
    return write_reasons({learn_glossary(terms.a, terms.b, read_matched(matched))});
  });
}

val explain_terms(const val& words, const val& stems, const val& matched, const val& asked) {
  return outcome_of([&] {
    return write_reasons(
        supporting_terms(read_given_terms(words), read_vector<int>(stems), read_matched(matched), read_pairs(asked)));
  });
}

val explain_items(const val& sets, const val& matched, const val& asked, const val& options, const val& on_progress) {
  return outcome_of([&] {
    const Progress::Listener listener = listener_of(on_progress);
    const ItemSet a = read_set(sets["a"]);
    const ItemSet b = read_set(sets["b"]);
    const Matched match = read_matched(matched);
    const Pairs pairs = read_pairs(asked);
    MatchOptions settings{.pairing = read_pairing(options["pairing"]),
                          .visible_hints = options["hints"].as<bool>(),
                          .seed = options["seed"].as<std::uint32_t>()};
    if (!options["glossary"].isUndefined()) settings.glossary = read_given_terms(options["glossary"]);
    const Explanations found =
        explain(a, b, {match.sure().begin(), match.sure().end()}, pairs, settings, Progress(listener).part(0.1, 0.8));

    val out = val::object();
    out.set("comparisons", val::array());
    for (const Label& label : found.labels) out["comparisons"].call<void>("push", write_label(label));
    out.set("weights", copy_out(found.terms.data(), found.terms.size()));
    out.set("agrees", copy_out(found.agreement.data(), found.agreement.size()));
    const Progress progress = Progress(listener).stage("explaining", 0.8, 1);
    out.set("neighbours", write_reasons(near_pairs(a.shape(), b.shape(), match.pairs, pairs, progress)));
    return out;
  });
}

val fit_space_map(const val& matrices, const val& pairs, const val& seed, const val& on_progress) {
  return outcome_of([&] {
    const Progress::Listener listener = listener_of(on_progress);
    const FittedMap fitted =
        fit_map(read_matrix<double>(matrices["a"]), read_matrix<double>(matrices["b"]), read_pairs(pairs),
                seed.as<std::uint32_t>(), Progress(listener).stage("fitting", 0, 1));
    val out = val::object();
    out.set("normalise", fitted.map.normalise);
    out.set("from", write_doubles(fitted.map.from));
    out.set("matrix", write_doubles(fitted.map.matrix));
    out.set("to", write_doubles(fitted.map.to));
    out.set("quality", fitted.quality);
    out.set("pairsFitted", fitted.pairs_fitted);
    out.set("pairsTested", fitted.pairs_tested);
    return out;
  });
}

val apply_space_map(const val& map, const val& rows) {
  return outcome_of([&] {
    return write_doubles(apply_map({map["normalise"].as<bool>(), read_matrix<double>(map["from"]),
                                    read_matrix<double>(map["matrix"]), read_matrix<double>(map["to"])},
                                   read_matrix<double>(rows)));
  });
}

}  // namespace

GivenTerms read_given_terms(const val& terms) {
  const auto presence = [&](const char* side) { return ones_at(read_lists(terms[side]), terms["count"].as<int>()); };
  GivenTerms out{presence("a"), presence("b")};
  const std::vector<double> weights = read_vector<double>(terms["weights"]);
  for (const Pair link : read_pairs(terms["links"]))
    out.links.push_back({link, static_cast<float>(weights[out.links.size()])});
  return out;
}

EMSCRIPTEN_BINDINGS(learned) {
  emscripten::function("glossary", &glossary_of);
  emscripten::function("explainTerms", &explain_terms);
  emscripten::function("explainItems", &explain_items);
  emscripten::function("fitMap", &fit_space_map);
  emscripten::function("applyMap", &apply_space_map);
}

}  // namespace cks::js
