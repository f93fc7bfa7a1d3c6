#include "bindings/diagnostics.h"

#include <emscripten/bind.h>

#include "bindings/arrays.h"
#include "support/stages.h"

namespace cks::js {
namespace {

Observed last_observed;

val last_features() {
  val out = val::object();
  out.set("columns", static_cast<int>(last_observed.features.cols()));
  out.set("values", copy_out(last_observed.features.data(), last_observed.features.size()));
  out.set("pairs", write_pairs(last_observed.pairs));
  out.set("shares", copy_out(last_observed.shares));
  return out;
}

val stage_list() { return val::array(stage_names()); }

val stages_used() { return val::array(stages_asked_about()); }

void switch_off(const val& names) { switch_off_stages(emscripten::vecFromJSArray<std::string>(names)); }

}  // namespace

void remember(Observed observed) { last_observed = std::move(observed); }

EMSCRIPTEN_BINDINGS(diagnostics) {
  emscripten::function("lastFeatures", &last_features);
  emscripten::function("stageNames", &stage_list);
  emscripten::function("stagesUsed", &stages_used);
  emscripten::function("switchOff", &switch_off);
}

}  // namespace cks::js
