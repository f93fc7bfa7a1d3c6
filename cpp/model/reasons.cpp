#include "model/reasons.h"

#include "linalg/arrange.h"
#include "linalg/order.h"

namespace cks {
namespace {

constexpr Index kRowsAveraged = 1000;
/// A comparison with less than this share did not shape the result.
constexpr float kLeastReportedShare = 0.02F;

}  // namespace

Reasoning::Reasoning(const Model& model, const Table& chances) : model_(model) {
  for (const auto& comparison : model_.comparisons()) {
    const Label label = comparison->label();
    label_of_.push_back(static_cast<int>(std::ranges::find(labels_, label) - labels_.begin()));
    if (label_of_.back() == std::ssize(labels_)) labels_.push_back(label);
  }
  Vector likely = Vector::Zero(std::ssize(labels_));
  Vector others = likely;
  float likely_count = 1e-20F;
  float other_count = 1e-20F;
  const Shortlist& pairs = model_.pairs();
  for (const int i : evenly_spaced(pairs.rows(), kRowsAveraged)) {
    Index entry = pairs.first_entry(i);
    for (const int j : pairs[i]) {
      const Vector terms = by_label(model_.terms(entry++));
      const float chance = chances.at({i, j}, 0);
      likely += chance * terms;
      likely_count += chance;
      others += (1 - chance) * terms;
      other_count += 1 - chance;
    }
  }
  middle_ = (likely / likely_count + others / other_count) / 2;
  leads_ = (likely / likely_count - others / other_count).cwiseMax(0);
  shares_ = leads_ / (leads_.sum() + 1e-6F);
}

Vector Reasoning::by_label(const Vector& terms) const {
  Vector sums = Vector::Zero(std::ssize(labels_));
  for (Index k = 0; k < terms.size(); ++k) sums[label_of_[k]] += terms[k];
  return sums;
}

Vector Reasoning::terms(Pair pair) const {
  const Index entry = model_.pairs().find(pair);
  Vector out = by_label(model_.terms(entry)) - middle_;
  // An empty cell is no reason either way.
  std::vector<bool> scored(labels_.size(), false);
  for (Index k = 0; k < std::ssize(label_of_); ++k) {
    if (!std::isnan(model_.first_score(k, entry))) scored[label_of_[k]] = true;
  }
  for (Index k = 0; k < out.size(); ++k) out[k] = scored[k] ? out[k] : 0;
  return out;
}

Vector Reasoning::agreement(Pair pair) const {
  Vector out = (2 * terms(pair).array() / (leads_.array() + 1e-6F)).max(0).min(1);
  for (Index k = 0; k < std::ssize(label_of_); ++k) {
    if (model_.comparisons()[k]->conflicts(pair)) out[label_of_[k]] = 0;
  }
  return out;
}

bool Reasoning::used_hints() const {
  return std::ranges::any_of(all_indices(std::ssize(label_of_)), [&](int k) {
    return model_.comparisons()[k]->is_hint() && shares_[label_of_[k]] > kLeastReportedShare;
  });
}

std::vector<Weighed> Reasoning::evidence() const {
  std::vector<Weighed> out;
  for (const int k : descending_order({shares_.data(), labels_.size()})) {
    if (shares_[k] > kLeastReportedShare) out.push_back({labels_[k], shares_[k]});
  }
  return out;
}

}  // namespace cks
