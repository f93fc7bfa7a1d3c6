#include <cmath>

#include "facets/kernel/outliers.h"
#include "facets/text/letters.h"
#include "facets/text/starts.h"
#include "linalg/arrange.h"
#include "matching/anneal.h"

namespace cks {
namespace {

constexpr Index kLongestNames = 1000;
/// The table of letters firms up slowly, and rounds are cheap.
constexpr Schedule kLetterSchedule{.rounds = 60, .first_sharpness = 1, .last_sharpness = 3, .settled_changes = 0.01};
/// For each squared standard deviation between two names' log lengths, in log-weight.
constexpr float kNameLengthPrior = 1.5F;

std::vector<float> lengths_of(const Lists& names) {
  std::vector<float> lengths(names.size());
  for (int name = 0; name < names.size(); ++name) lengths[name] = static_cast<float>(names[name].size());
  return lengths;
}

Vector standard_lengths(const Spelt& spelt, const Indices& items) {
  Vector logs(spelt.strings.size());
  for (Index i = 0; i < logs.size(); ++i) logs[i] = std::log1p(static_cast<float>(spelt.strings[i].size()));
  logs.array() -= logs.mean();
  return logs(items) / (std::sqrt(logs.cwiseAbs2().mean()) + 1e-6F);
}

}  // namespace

Pairs letter_start(const Lists& a, const Lists& b, const Progress& progress) {
  const Outliers longest(lengths_of(a), lengths_of(b), kLongestNames);
  if (longest.rows.empty()) return {};
  Spelt first(a);
  Spelt second(b);
  const Vector x = standard_lengths(first, longest.rows);
  const Vector y = standard_lengths(second, longest.cols);
  first.strings = first.strings.select(longest.rows);
  second.strings = second.strings.select(longest.cols);

  const Rules rules(x.size(), y.size());
  const Table by_length =
      tabulate({x.size(), y.size()}, [&](int i, int j) { return -kNameLengthPrior * (x[i] - y[j]) * (x[i] - y[j]); });
  const PlacedLetters letters(first, second);
  const Rescore rescore = [&](const Table& weights, float sharpness) {
    return Table(Matrix(sharpened(letters.score(weights.values), sharpness).values + by_length.values));
  };
  const SoftPlan plan = anneal(soften(by_length, rules), rescore, rules, kLetterSchedule, progress);
  return longest.restore(matching_of(plan.weights, rules).leading);
}

}  // namespace cks
