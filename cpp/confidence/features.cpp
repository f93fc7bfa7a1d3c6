#include "confidence/features.h"

#include <algorithm>
#include <cmath>

namespace cks {
namespace {

constexpr Index kMatchFeatures = 15;
/// The quantile that stands for "a high one", among decoys and among pairs.
constexpr double kHigh = 0.85;
/// Of the scores' spread: the least that any scale is taken to be.
constexpr float kLeastScale = 0.02F;
/// In high pairs' leads: a rival this far behind has 1/e of the pair's share, and one this close is a tie.
constexpr float kRivalReach = 0.12F;
constexpr float kTieReach = 0.01F;

float squashed(double value) { return std::clamp(std::asinh(static_cast<float>(value)) / 2, -2.5F, 2.5F); }

/// One measure of all the pairs and all the decoys.
class Ranking {
 public:
  template <typename Measure>
  Ranking(const Contest& contest, const Measure& measure)
      : pairs_(measured(contest.pairs, measure)), decoys_(measured(contest.decoys, measure)) {
    std::ranges::sort(pairs_);
    std::ranges::sort(decoys_);
    typical_decoy = quantile(decoys_, 0.5);
    decoy_scale = std::max((quantile(decoys_, kHigh) - quantile(decoys_, 1 - kHigh)) / 2, kLeastScale * contest.unit);
    high_pair = std::max(quantile(pairs_, kHigh) - typical_decoy, decoy_scale);
  }

  /// The log of how many decoys reach the value for each pair that does.
  [[nodiscard]] float decoy_rate(float value) const {
    const auto reaching = [&](const std::vector<float>& all) {
      return static_cast<float>(all.end() - std::ranges::lower_bound(all, value));
    };
    return std::max(std::log((reaching(decoys_) + 0.5F) / (reaching(pairs_) + 0.5F)), -6.0F) / 3;
  }

  float typical_decoy;
  float decoy_scale;
  /// Above the typical decoy.
  float high_pair;

 private:
  std::vector<float> pairs_;
  std::vector<float> decoys_;
};

/// The least that the total score would fall, for each pair changed, if the pair gave way to a rival. A rival that
/// takes another pair's item leaves that pair the item which is set free.
class Exchanges {
 public:
  Exchanges(const Contest& contest, const Table& scores)
      : scores_(scores),
        leaders_(scores),
        pairing_(contest.pairing),
        floor_(scores.values.minCoeff()),
        of_row_(scores.pairs.rows(), nullptr),
        of_column_(scores.pairs.cols(), nullptr) {
    for (const Contender& own : contest.pairs) of_row_[own.pair.row] = of_column_[own.pair.col] = &own;
  }

  /// Calls visit(loss) for each of the strongest rivals.
  template <typename Visit>
  void for_each_loss(const Contender& own, const Visit& visit) const {
    const auto [row, col] = own.pair;
    const auto loss = [&](float rival, const Contender* other, Pair freed) {
      if (other == nullptr || pairing_ != Pairing::kOneToOne) return own.score - rival;
      return (own.score - rival + other->score - scores_.at(freed, floor_)) / 2;
    };
    for (int rank = 0; column_share(pairing_) < 1 && rank < leaders_.of_rows[row].size(); ++rank) {
      const int j = leaders_.of_rows[row].item(rank);
      const Contender* other = of_column_[j];
      if (j != col)
        visit(loss(leaders_.of_rows[row].score(rank), other, {other != nullptr ? other->pair.row : row, col}));
    }
    for (int rank = 0; column_share(pairing_) > 0 && rank < leaders_.of_columns[col].size(); ++rank) {
      const int i = leaders_.of_columns[col].item(rank);
      const Contender* other = of_row_[i];
      if (i != row)
        visit(loss(leaders_.of_columns[col].score(rank), other, {row, other != nullptr ? other->pair.col : col}));
    }
  }

 private:
  const Table& scores_;
  Leaders<6> leaders_;
  Pairing pairing_;
  float floor_;
  std::vector<const Contender*> of_row_;
  std::vector<const Contender*> of_column_;
};

Eigen::RowVectorXf describe_match(const Contest& contest, const Table& scores, const Standing& standing,
                                  float self_taught, const Ranking& leads, const Ranking& heights) {
  const auto count = static_cast<float>(contest.pairs.size());
  const auto leading = std::ranges::count_if(contest.pairs, [](const Contender& own) { return own.mutual_lead() > 0; });
  const auto by = [&](Standing::Test test) { return standing.test == test ? 1.0F : 0.0F; };
  const auto standing_out = [&](float ratio) {
    return 2 * std::sqrt(static_cast<float>(contest.standing_out(ratio)) / count);
  };
  Eigen::RowVectorXf out(kMatchFeatures);
  out << standing_out(kChanceLeadRatio), standing_out(kChanceLeadRatio / 2), standing_out(1),
      2 * static_cast<float>(contest.likely_right()) / count, 2 * static_cast<float>(leading) / count,
      squashed(leads.high_pair / leads.decoy_scale), squashed(heights.high_pair / heights.decoy_scale),
      std::log(std::min(count, 2000.0F) / 100) / 2,
      std::min(std::log(static_cast<float>(scores.pairs.cols()) / static_cast<float>(scores.pairs.rows())), 2.0F),
      self_taught, 2 * std::tanh(2 * std::log(std::max(static_cast<float>(standing.strength), 0.1F))),
      by(Standing::Test::kRival), by(Standing::Test::kEdges), static_cast<float>(standing.rival_fit),
      contest.pairing == Pairing::kOneToOne ? 0.0F : 1.0F;
  return out;
}

}  // namespace

Matrix describe_pairs(const Contest& contest, const Table& scores, const Standing& standing, float self_taught) {
  Matrix features(std::ssize(contest.pairs), kFeatureCount);
  if (contest.pairs.empty()) return features;
  const Ranking leads(contest, [&](const Contender& entry) { return entry.lead(contest.pairing); });
  const Ranking heights(contest, [](const Contender& entry) { return entry.score; });
  features.rightCols(kMatchFeatures).rowwise() = describe_match(contest, scores, standing, self_taught, leads, heights);

  const Exchanges exchanges(contest, scores);
  for_each_row(features.rows(), 1024, [&](Index k) {
    const Contender& own = contest.pairs[k];
    float least_loss = 2 * leads.high_pair;
    float rivals = 0;
    float ties = 0;
    exchanges.for_each_loss(own, [&](float loss) {
      least_loss = std::min(least_loss, loss);
      rivals += std::exp(-std::max(loss, 0.0F) / (kRivalReach * leads.high_pair));
      ties += std::exp(-std::abs(loss) / (kTieReach * leads.high_pair));
    });
    const float lesser = own.lead(contest.pairing);
    const float greater = own.score - std::min(own.in_row, own.in_column);
    const float height = own.score - heights.typical_decoy;
    const auto among_pairs = [](float value, const Ranking& ranking) {
      return std::clamp(2 * value / ranking.high_pair, -2.0F, 3.0F);
    };
    features.row(k).head<kFeatureCount - kMatchFeatures>() << squashed(lesser / leads.decoy_scale),
        squashed(greater / leads.decoy_scale), squashed(least_loss / leads.decoy_scale),
        squashed(height / heights.decoy_scale), squashed(own.mutual_lead() / leads.decoy_scale),
        among_pairs(lesser, leads), among_pairs(greater, leads), among_pairs(least_loss, leads),
        among_pairs(height, heights), leads.decoy_rate(lesser), heights.decoy_rate(own.score), std::log1p(rivals),
        std::log1p(ties);
  });
  return features;
}

}  // namespace cks
