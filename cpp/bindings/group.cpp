#include "methods/group.h"

#include <emscripten/bind.h>

#include "bindings/outcome.h"
#include "bindings/sets.h"

namespace cks::js {
namespace {

val group_set(const val& set, const val& options, const val& on_progress) {
  return outcome_of([&] {
    const Progress::Listener listener = listener_of(on_progress);
    const GroupOptions settings{{read_pairs(options["known"]), read_pairs(options["forbidden"])},
                                options["minConfidence"].as<double>()};
    const GroupResult result = group(read_set(set), settings, Progress(listener));
    val out = val::object();
    out.set("groups", copy_out(result.groups));
    out.set("confidence", copy_out(result.confidence));
    out.set("pairs", write_pairs(result.pairs));
    out.set("chances", copy_out(result.chances));
    out.set("evidence", write_evidence(result.evidence));
    out.set("warnings", val::array());
    return out;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(group) { emscripten::function("group", &group_set); }

}  // namespace cks::js
