#include "model/confidence.h"

#include <cmath>

namespace cks {
namespace {

/// Near relatives are taken to number this many, and this share of the likely pairs more.
constexpr double kRelatives = 2.5;
constexpr double kRelativesShare = 0.005;
/// Strangers who share a name grow with the items that are left single. They conflict, and are far from vouched for.
constexpr double kLookAlikesPerSingle = 0.1;
constexpr float kUnvouched = -3;
/// A comparison in which more than this share of the likely pairs conflict is just worded differently on each side.
constexpr double kUsualShare = 0.3;
/// Slips may coincide this many times as often as if they were independent.
constexpr double kMostCoincidence = 2;
/// Trust falls by e with each this many e-folds of evidence that are lacking.
constexpr float kTrustScale = 2.5F;

/// Slips in different columns are about independent. Where they coincide far more often, the pairs are mostly
/// relatives, such as two people of one household, however many there are.
class Coincidences {
 public:
  explicit Coincidences(std::size_t pairs) : counts_(pairs, 0) {}

  void add(const std::vector<char>& conflicting) {
    std::ranges::transform(counts_, conflicting, counts_.begin(), std::plus());
    const double rate = static_cast<double>(std::ranges::count(conflicting, 1)) / static_cast<double>(counts_.size());
    one_ = one_ * (1 - rate) + none_ * rate;
    none_ *= 1 - rate;
  }

  void lower(std::vector<float>& kept) const {
    const auto seen = static_cast<double>(std::ranges::count_if(counts_, [](int count) { return count > 1; }));
    const auto share =
        static_cast<float>(kMostCoincidence * (1 - none_ - one_) * static_cast<double>(counts_.size()) / seen);
    for (std::size_t k = 0; k < kept.size(); ++k) kept[k] = counts_[k] > 1 ? std::min(kept[k], share) : kept[k];
  }

 private:
  Indices counts_;
  /// The chances of no conflict and of one, if they were independent.
  double none_ = 1;
  double one_ = 0;
};

}  // namespace

Pairs likely_pairs_of(const Table& chances) {
  Pairs likely;
  for (int i = 0; i < chances.pairs.rows(); ++i) {
    chances.for_each(i, [&](int j, float chance) {
      if (chance > 0.5F) likely.push_back({i, j});
    });
  }
  return likely;
}

void doubt_conflicts(Table& chances, const Model& model, bool one_set) {
  const Pairs likely = likely_pairs_of(chances);
  const auto all = static_cast<double>(likely.size());
  std::vector<float> kept(likely.size(), 1);
  const auto lower = [&](const std::vector<char>& conflicting, double relatives) {
    const auto count = static_cast<double>(std::ranges::count(conflicting, 1));
    const auto share = static_cast<float>(1 - (1 - count / all) * relatives / (count + relatives));
    for (std::size_t k = 0; k < likely.size(); ++k) kept[k] = std::min(kept[k], conflicting[k] != 0 ? share : 1);
  };
  const double relatives = kRelatives + kRelativesShare * all;
  // Carelessness in some columns makes it likelier in the others, so the unusual conflicts are counted together.
  std::vector<char> unusual(likely.size(), 0);
  Coincidences coincidences(likely.size());
  for (const auto& comparison : model.comparisons()) {
    std::vector<char> conflicting(likely.size());
    for_each_row(std::ssize(likely), 64,
                 [&](Index k) { conflicting[k] = static_cast<char>(comparison->conflicts(likely[k])); });
    if (!comparison->vouches()) coincidences.add(conflicting);
    if (static_cast<double>(std::ranges::count(conflicting, 1)) > kUsualShare * all) {
      lower(conflicting, relatives);
    } else {
      std::ranges::transform(unusual, conflicting, unusual.begin(), std::bit_or());
    }
  }
  lower(unusual, relatives);

  const Table vouched = model.vouched_odds();
  for (std::size_t k = 0; k < likely.size(); ++k)
    unusual[k] = static_cast<char>(unusual[k] != 0 && vouched.at(likely[k], 0) < kUnvouched);
  const double singles = std::max(static_cast<double>(chances.pairs.rows()) - (one_set ? 2 : 1) * all, 0.0);
  lower(unusual, relatives + kLookAlikesPerSingle * singles);
  if (!one_set) coincidences.lower(kept);
  // A doubt is no reason to part a pair: someone who has moved differs in as many columns as a housemate does.
  for (float& share : kept) share = std::max(share, 0.5F);
  // Within one set, though, no partner takes a housemate or a namesake out of the way, and a wrong merge loses a row.
  if (one_set) {
    coincidences.lower(kept);
    lower(unusual, kLookAlikesPerSingle * singles);
  }
  for (std::size_t k = 0; k < likely.size(); ++k) chances[likely[k]] = std::min(chances[likely[k]], kept[k]);
}

float trust_in(const Verdict& verdict) {
  return verdict.reliable() ? 1 : kMostUnreliableTrust * static_cast<float>(std::exp(verdict.margin / kTrustScale));
}

}  // namespace cks
