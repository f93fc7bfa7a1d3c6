#include "model/confidence.h"

#include <cmath>

namespace cks {
namespace {

/// Pairs that do not come back are right less than half as often as those that do.
#define kStrayedShare tune("stray", 0.6)
/// Near relatives are taken to number this many, and this share of the likely pairs more.
#define kRelatives tune("rel", 3)
#define kRelativesShare tune("relshare", 0.02)
/// Trust falls by e with each this many e-folds of evidence that are lacking.
#define kTrustScale tune("trust", 2.5)

}  // namespace

Table confidences_of(const Refined& refined, const Verdict& verdict) {
  Table out = refined.matching.chances;
  for (int i = 0; refined.model.learns() && i < out.pairs.rows(); ++i) {
    const Index entry = out.pairs.find({i, refined.matching.partners[i]});
    if (verdict.strayed[i] && entry != kNone) out.entries()[entry] *= kStrayedShare;
  }
  return out;
}

void doubt_conflicts(Table& chances, const Comparisons& comparisons) {
  Pairs likely;
  for (int i = 0; i < chances.pairs.rows(); ++i) {
    chances.for_each(i, [&](int j, float chance) {
      if (chance > 0.5F) likely.push_back({i, j});
    });
  }
  const auto all = static_cast<double>(likely.size());
  std::vector<float> kept(likely.size(), 1);
  std::vector<char> conflicts(likely.size());
  for (const auto& comparison : comparisons) {
    for_each_row(std::ssize(likely), 64, [&](Index k) { conflicts[k] = static_cast<char>(comparison->conflicts(likely[k])); });
    const auto count = static_cast<double>(std::ranges::count(conflicts, 1));
    const double relatives = kRelatives + kRelativesShare * all;
    const auto share = static_cast<float>(1 - (1 - count / all) * relatives / (count + relatives + kRelatives));
    if (tune("log", 0) && count) printf("conflicts %s %.0f of %.0f: %.2f\n", comparison->label().name.c_str(), count, all, share);
    for (std::size_t k = 0; k < likely.size(); ++k) kept[k] = std::min(kept[k], conflicts[k] != 0 ? share : 1);
  }
  for (std::size_t k = 0; k < likely.size(); ++k) {
    float& chance = chances.entries()[chances.pairs.find(likely[k])];
    chance = std::min(chance, std::max(kept[k], 0.5F));
  }
}

float trust_in(const Verdict& verdict) {
  return verdict.reliable() ? 1 : kMostUnreliableTrust * static_cast<float>(std::exp(verdict.margin / kTrustScale));
}

}  // namespace cks
