// What JavaScript can call. web/worker/core.ts gives the types, and has checked every argument.
#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include "assignment/hungarian.h"
#include "bindings/learned.h"
#include "bindings/outcome.h"
#include "bindings/sets.h"
#include "layout/layout.h"
#include "layout/places.h"
#include "linalg/arrange.h"
#include "linalg/order.h"
#include "linalg/parallel.h"
#include "linalg/scaling.h"
#include "methods/match.h"

namespace cks::js {
namespace {

Table read_hints(const val& hints, Index rows, Index cols) {
  if (hints["pairs"].isUndefined()) return Table(read_scaled_matrix(hints).values);
  MatrixD scores(hints["scores"]["length"].as<int>(), 1);
  copy_in(hints["scores"], scores.data(), scores.size());
  const Matrix scaled = scores.size() > 0 ? single_precision(scores, false).values : Matrix();
  return table_of(read_pairs(hints["pairs"]), {scaled.data(), static_cast<std::size_t>(scaled.size())}, rows, cols);
}

MatchOptions read_match_options(const val& options, Index rows, Index cols) {
  const val hints = options["hints"];
  MatchOptions out{.method = options["method"].as<std::string>(),
                   .constraints = {read_pairs(options["known"]), read_pairs(options["forbidden"])},
                   .pairing = read_pairing(options["pairing"]),
                   .visible_hints = hints.isTrue(),
                   .soft = options["soft"].as<bool>(),
                   .seed = options["seed"].as<std::uint32_t>(),
                   .tolerance = options["tolerance"].as<double>(),
                   .max_iterations = options["maxIterations"].as<int>()};
  if (!hints.isTrue() && !hints.isFalse()) out.given_hints = read_hints(hints, rows, cols);
  if (!options["glossary"].isUndefined()) out.glossary = read_given_terms(options["glossary"]);
  return out;
}

/// Each row's entries come heaviest first.
val write_plan(const Table& plan) {
  Indices columns;
  std::vector<float> weights;
  for (Index i = 0; i < plan.pairs.rows(); ++i) {
    for (const int k : descending_order(plan.row(i))) {
      columns.push_back(plan.pairs[i][k]);
      weights.push_back(plan.row(i)[k]);
    }
  }
  val out = val::object();
  out.set("offsets", copy_out(plan.pairs.lists().offsets));
  out.set("columns", copy_out(columns));
  out.set("weights", copy_out(weights));
  return out;
}

val write_result(const MatchResult& result) {
  val out = val::object();
  out.set("pairs", write_pairs(result.pairs));
  out.set("confidence", copy_out(result.confidence));
  out.set("soft", copy_out(result.weights.soft.data(), result.weights.soft.size()));
  out.set("plan", write_plan(result.weights.plan));
  out.set("evidence", write_evidence(result.evidence));
  out.set("columns", write_evidence(result.evidence, true));
  out.set("partnered", copy_out(result.partnered));
  if (result.overlap) out.set("overlap", *result.overlap);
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

val match_sets(const val& a, const val& b, const val& options, const val& on_progress) {
  return outcome_of([&] {
    const Progress::Listener listener = listener_of(on_progress);
    const ItemSet first = read_set(a);
    const ItemSet second = read_set(b);
    return write_result(
        match(first, second, read_match_options(options, first.size(), second.size()), Progress(listener)));
  });
}

val lay_out_set(const val& items, const val& target, const val& options, const val& on_progress) {
  return outcome_of([&] {
    const ItemSet owned = read_set(items);
    const Facet& set = owned.shape();
    Indices chosen;
    Matrix places;
    if (target["points"].isUndefined()) {
      chosen = choose_cells(target["rows"].as<int>(), target["cols"].as<int>(), set.size());
      places = cell_places(chosen, target["cols"].as<int>());
    } else {
      const Matrix points = single_precision(read_matrix<double>(target["points"]), true).values;
      chosen = choose_points(points, set.size());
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
