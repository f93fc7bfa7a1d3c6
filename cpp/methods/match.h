// The front door of the core.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "assignment/constraints.h"
#include "facets/set/item_set.h"
#include "facets/text/glossary.h"
#include "matching/presentation.h"
#include "model/reasons.h"
#include "support/progress.h"

namespace cks {

struct MatchOptions {
  std::string method = "auto";
  /// A known pair with kNone on one side says that the other item has no partner.
  Constraints constraints;
  /// With the rows as the first set.
  Pairing pairing = Pairing::kOneToOne;
  /// Use what the two sets visibly share.
  bool visible_hints = false;
  /// The caller's own scores, a row for each item of A.
  std::optional<Table> given_hints;
  std::optional<GivenTerms> glossary;
  /// Whether to return a weight for every pair.
  bool soft = true;
  std::uint32_t seed = 0;
  double tolerance = 1e-2;
  /// 0 asks for the method's default.
  int max_iterations = 0;

  [[nodiscard]] int iterations_or(int fallback) const { return max_iterations > 0 ? max_iterations : fallback; }
};

struct Warning {
  std::string code;
  std::string message;
};

struct MatchResult {
  /// In order.
  Pairs pairs;
  /// For each pair.
  std::vector<float> confidence;
  /// For each pair, the chance that its items have some partner.
  std::vector<float> partnered;
  SoftMatch weights;
  bool reliable = false;
  bool symmetric = false;
  bool converged = false;
  bool hints_used = false;
  int iterations = 0;
  double hsic = 0;
  std::optional<double> objective;
  std::optional<double> gap;
  std::optional<double> overlap;
  /// Heaviest first.
  std::vector<Weighed> evidence;
  std::vector<Warning> warnings;
};

MatchResult match(const ItemSet& a, const ItemSet& b, const MatchOptions& options, const Progress& progress = {});

}  // namespace cks
