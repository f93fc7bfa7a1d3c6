#include "confidence/confidence.h"

#include <algorithm>
#include <cmath>

namespace cks {

std::vector<float> confidence_from_odds(const std::vector<float>& log_odds, double trust, Index candidates,
                                        const Constraints& constraints) {
  // Only what the caller has said is certain.
  constexpr double kLeastDoubt = 1e-3;
  // The extra candidate is having no partner at all.
  const double guess = 1 / static_cast<double>(candidates + 1);
  std::vector<float> confidence;
  confidence.reserve(log_odds.size());
  for (const float odds : log_odds) {
    const double chance = trust / (1 + std::exp(-static_cast<double>(odds))) + (1 - trust) * guess;
    confidence.push_back(static_cast<float>(chance * (1 - kLeastDoubt)));
  }
  for (const Pair& pair : constraints.known) confidence[pair.row] = 1;
  return confidence;
}

}  // namespace cks
