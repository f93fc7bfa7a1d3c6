// What JavaScript can call. web/worker/core.ts gives the types, and has checked every argument.
#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include <new>

#include "assignment/hungarian.h"
#include "bindings/sets.h"
#include "kernels/kernel.h"
#include "layout/layout.h"
#include "layout/places.h"
#include "linalg/arrange.h"
#include "linalg/parallel.h"
#include "match/match.h"
#include "support/error.h"

namespace cks::js {
namespace {

val coded(const std::string& code, const std::string& message) {
  val out = val::object();
  out.set("code", code);
  out.set("message", message);
  return out;
}

/// A C++ exception would reach JavaScript as an opaque object, so refusals are returned as { error }.
template <typename Call>
val outcome_of(const Call& call) {
  val failure = val::object();
  try {
    return call();
  } catch (const Error& error) {
    failure.set("error", coded(error.code(), error.what()));
  } catch (const std::bad_alloc&) {
    failure.set("error", coded("out-of-memory", "Memory ran out. Use fewer or smaller items."));
  }
  return failure;
}

std::vector<Pair> read_pairs(const val& flat) {
  const Indices numbers = read_vector<int>(flat);
  std::vector<Pair> pairs;
  for (std::size_t k = 0; k < numbers.size(); k += 2) pairs.push_back({numbers[k], numbers[k + 1]});
  return pairs;
}

MatchOptions read_match_options(const val& options) {
  const val hints = options["hints"];
  MatchOptions out{.method = options["method"].as<std::string>(),
                   .constraints = {read_pairs(options["known"]), read_pairs(options["forbidden"])},
                   .visible_hints = hints.isTrue(),
                   .seed = options["seed"].as<std::uint32_t>(),
                   .tolerance = options["tolerance"].as<double>(),
                   .max_iterations = options["maxIterations"].as<int>()};
  if (!hints.isTrue() && !hints.isFalse()) out.given_hints = read_scaled_matrix(hints).values;
  return out;
}

val write_result(const MatchResult& result) {
  val out = val::object();
  out.set("partners", copy_out(result.partners));
  out.set("confidence", copy_out(result.confidence));
  out.set("soft", copy_out(result.soft.data(), result.soft.size()));
  out.set("reliable", result.reliable);
  out.set("converged", result.converged);
  out.set("iterations", result.iterations);
  out.set("hsic", result.hsic);
  out.set("hintsUsed", result.hints_used);
  if (result.objective) out.set("objective", *result.objective);
  if (result.gap) out.set("gap", *result.gap);
  val warnings = val::array();
  for (const auto& [code, message] : result.warnings) warnings.call<void>("push", coded(code, message));
  out.set("warnings", warnings);
  return out;
}

Progress::Listener listener_of(const val& on_progress) {
  return [&](const char* stage, double fraction) { on_progress(val(stage), fraction); };
}

val match_sets(const val& a, const val& b, const val& options, const val& on_progress) {
  return outcome_of([&] {
    const Progress::Listener listener = listener_of(on_progress);
    return write_result(match(read_set(a), read_set(b), read_match_options(options), Progress(listener)));
  });
}

val lay_out_set(const val& items, const val& target, const val& options, const val& on_progress) {
  return outcome_of([&] {
    const ObjectSet set = read_set(items);
    Indices chosen;
    Matrix places;
    if (target["points"].isUndefined()) {
      chosen = choose_cells(target["rows"].as<int>(), target["cols"].as<int>(), count_items(set));
      places = cell_places(chosen, target["cols"].as<int>());
    } else {
      const Matrix points = single_precision(read_matrix<double>(target["points"]), true).values;
      chosen = choose_points(points, count_items(set));
      places = submatrix(points, chosen, {0, 1});
    }
    const auto name = options["method"].as<std::string>();
    LayoutOptions settings{.seed = options["seed"].as<std::uint32_t>()};
    if (name == "cks") settings.method = LayoutMethod::kCks;
    if (name == "ks") settings.method = LayoutMethod::kKs;
    const Progress::Listener listener = listener_of(on_progress);
    Indices placed = layout(set, places, settings, Progress(listener));
    for (int& place : placed) place = chosen[place];
    val out = val::object();
    out.set("places", copy_out(placed));
    return out;
  });
}

val assign_costs(const val& costs, bool maximize) {
  return outcome_of([&] {
    const Goal goal = maximize ? Goal::kMaximise : Goal::kMinimise;
    const Assignment assignment =
        is_single_precision(costs) ? assign(read_matrix<float>(costs), goal) : assign(read_matrix<double>(costs), goal);
    val out = val::object();
    out.set("columns", copy_out(assignment.columns));
    out.set("cost", assignment.total);
    return out;
  });
}

double heap_bytes() { return static_cast<double>(emscripten_get_heap_size()); }

}  // namespace

EMSCRIPTEN_BINDINGS(core) {
  emscripten::function("match", &match_sets);
  emscripten::function("layout", &lay_out_set);
  emscripten::function("assign", &assign_costs);
  emscripten::function("setThreadCount", &set_thread_count);
  emscripten::function("heapBytes", &heap_bytes);
}

}  // namespace cks::js
