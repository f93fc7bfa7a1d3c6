#include "model/odds.h"

#include <cmath>

#include "linalg/arrange.h"
#include "linalg/order.h"
#include "model/logistic.h"
#include "support/random.h"

namespace cks {
namespace {

/// Three straight pieces, and whether the score is missing.
using Pieces = Eigen::Array4f;
constexpr Index kPieces = Pieces::SizeAtCompileTime;

/// In log odds, over the range of a score whose prior is 1.
constexpr float kPriorRise = 8;
/// The precision of the prior of each weight.
constexpr float kPull = 0.15F;
constexpr Index kRowsRanged = 1000;
/// Of a row that lists every column, so many count, as they would on a shortlist.
constexpr std::size_t kContenders = 16;
/// This share of all scores lies below a curve's range, and of the rows' best scores above it.
constexpr double kOutOfRange = 0.1;
/// Of the pairs that are likely, and again of the rest. More add time and no accuracy.
constexpr double kPairsFitted = 3000;

/// The end pieces run on past the range, so that the best and the worst pairs stay in order.
Pieces pieces_of(float score, float low, float gain) {
  if (std::isnan(score)) return {0, 0, 0, gain > 0 ? 1.0F : 0};
  const float x = (score - low) * gain;
  return Pieces(x, x - 1.0F / 3, x - 2.0F / 3, 0).max(Pieces(-1, 0, 0, 0)).min(Pieces(1.0F / 3, 1.0F / 3, 2, 0));
}

/// Pairs that matter are few among many, so each is drawn by how likely it is or seems, and counts for those left out.
std::vector<std::pair<int, float>> sample_of(const Table& chances, const Table& odds) {
  std::vector<float> interest(chances.values.size());
  for (std::size_t entry = 0; entry < interest.size(); ++entry) {
    const float chance = chances.entries()[entry];
    const float shortfall = 1 - std::min(odds.entries()[entry], 0.0F) / 2;
    interest[entry] = std::isnan(chance) ? 0 : std::max(chance, 1 / (shortfall * shortfall * shortfall * shortfall));
  }
  const double total = std::reduce(interest.begin(), interest.end(), 1e-9);
  const double budget = kPairsFitted;
  std::vector<std::pair<int, float>> sample;
  double due = 0.5;
  for (int entry = 0; entry < std::ssize(interest); ++entry) {
    if (interest[entry] == 0) continue;
    const double share = std::min(budget * (interest[entry] / total + 0.3 / static_cast<double>(interest.size())), 1.0);
    due += share;
    if (due < 1) continue;
    due -= 1;
    sample.emplace_back(entry, 1 / share);
  }
  return sample;
}

}  // namespace

Odds::Odds(std::vector<float> priors) : ranges_(priors.size()), prior_weights_(kPieces * std::ssize(priors) + 1) {
  for (Index k = 0; k < std::ssize(priors); ++k)
    prior_weights_.segment<kPieces>(kPieces * k) = kPriorRise * priors[k] * Pieces(1, 1, 1, 0.4F);
  prior_weights_.tail<1>().setZero();
  weights_ = prior_weights_;
}

void Odds::rescale(const Scores& scores) {
  for (std::size_t k = 0; k < scores.size(); ++k) {
    std::vector<float> all;
    std::vector<float> best;
    for (const int i : evenly_spaced(scores[k].pairs.rows(), kRowsRanged)) {
      const std::size_t before = all.size();
      std::ranges::copy_if(scores[k].row(i), std::back_inserter(all), [](float score) { return !std::isnan(score); });
      if (all.size() > before) best.push_back(*std::max_element(all.begin() + before, all.end()));
      if (std::ssize(scores[k].pairs[i]) < scores[k].pairs.cols() || all.size() - before <= kContenders) continue;
      std::sort(all.begin() + before, all.end(), std::greater());
      all.resize(before + kContenders);
    }
    const float top = quantile(best, 1);
    float low = quantile(all, kOutOfRange);
    if (low == top) low = quantile(all, 0);
    const float high = std::max(quantile(best, 1 - kOutOfRange), std::midpoint(low, top));
    ranges_[k] = {low, high - low > 1e-5F * std::max(std::abs(high), 0.1F) ? 1 / (high - low) : 0};
  }
}

void Odds::fit(const Scores& scores, const Table& chances) {
  const std::vector<std::pair<int, float>> sample = sample_of(chances, of(scores));
  if (sample.empty()) return;
  Examples examples{Matrix::Ones(std::ssize(sample), weights_.size()), Vector(sample.size()), Vector(sample.size())};
  for_each_row(examples.features, [&](Index row) {
    const auto [entry, count] = sample[row];
    for (Index k = 0; k < std::ssize(scores); ++k) {
      examples.features.row(row).segment<kPieces>(kPieces * k) =
          pieces_of(scores[k].entries()[entry], ranges_[k].low, ranges_[k].gain);
    }
    examples.chances[row] = chances.entries()[entry];
    examples.counts[row] = count;
  });
  weights_ = fit_logistic(examples, weights_, prior_weights_, kPull);
}

float Odds::term(Index which, float score) const {
  const Pieces pieces = pieces_of(score, ranges_[which].low, ranges_[which].gain);
  return (pieces * weights_.segment<kPieces>(kPieces * which).array()).sum();
}

Table Odds::sum(const Scores& scores, const Vector& weights) const {
  Table total(scores.front().pairs);
  constexpr Index kBlock = 1024;
  const Index size = total.values.size();
  for_each_row((size + kBlock - 1) / kBlock, kBlock * std::ssize(scores), [&](Index block) {
    const Index length = std::min(kBlock, size - block * kBlock);
    Eigen::Map<Eigen::ArrayXf> out(total.values.data() + block * kBlock, length);
    out.setConstant(weights[weights.size() - 1]);
    for (Index k = 0; k < std::ssize(scores); ++k) {
      const auto [low, gain] = ranges_[k];
      if (gain == 0) continue;
      const Pieces w = weights.segment<kPieces>(kPieces * k);
      const auto x = (Eigen::Map<const Eigen::ArrayXf>(scores[k].values.data() + block * kBlock, length) - low) * gain;
      out += x.isNaN().select(w[3], w[0] * x.max(-1).min(1.0F / 3) + w[1] * (x - 1.0F / 3).max(0).min(1.0F / 3) +
                                        w[2] * (x - 2.0F / 3).max(0).min(2));
    }
  });
  return total;
}

}  // namespace cks
