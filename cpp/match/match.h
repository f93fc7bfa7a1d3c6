// The front door of the core.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "assignment/constraints.h"
#include "kernels/object_set.h"
#include "support/progress.h"

namespace cks {

struct MatchOptions {
  std::string method = "auto";
  /// A known pair with kNone on one side says that the other item has no partner.
  Constraints constraints;
  /// Use what the two sets visibly share.
  bool visible_hints = false;
  /// The caller's own scores, a row for each item of A.
  std::optional<Matrix> given_hints;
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
  /// For each item of A, its partner in B or kNone.
  Indices partners;
  /// For each item of A.
  std::vector<float> confidence;
  Matrix soft;
  bool reliable = false;
  bool converged = false;
  bool hints_used = false;
  int iterations = 0;
  double hsic = 0;
  std::optional<double> objective;
  std::optional<double> gap;
  std::vector<Warning> warnings;
};

MatchResult match(const ObjectSet& a, const ObjectSet& b, const MatchOptions& options, const Progress& progress = {});

}  // namespace cks
