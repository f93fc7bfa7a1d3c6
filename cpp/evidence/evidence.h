#pragma once

#include <memory>
#include <string>

#include "plan/plan.h"

namespace cks {

/// The items that need candidates.
struct Wanted {
  Indices rows;
  Indices cols;
};

/// How many candidates a source proposes for an item.
inline constexpr int kProposedWidth = 8;

/// One source of belief that two items belong together.
class Evidence {
 public:
  virtual ~Evidence() = default;

  /// In words that a user knows.
  [[nodiscard]] virtual std::string name() const = 0;

  /// Whether it compares items across the sets, and so counts as a hint.
  [[nodiscard]] virtual bool is_hint() const { return true; }

  /// Whether it says nothing until it has seen a plan. Such a source can talk itself into a match.
  [[nodiscard]] virtual bool needs_plan() const { return false; }

  virtual void learn(const Plan& /*plan*/) {}

  virtual Pairs propose(const Wanted& /*wanted*/) { return {}; }

  /// Higher is likelier, on any scale.
  virtual Table score(const Shortlist& pairs) = 0;
};

/// Evidence with the say that it has.
struct Source {
  std::shared_ptr<Evidence> evidence;
  /// Per standard deviation of its scores: before anything is learned, and now.
  float prior = 1;
  float weight = prior;
};

using Sources = std::vector<Source>;

inline Sources operator+(Sources first, const Sources& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace cks
