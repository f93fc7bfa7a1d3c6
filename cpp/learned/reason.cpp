#include "learned/reason.h"

#include "linalg/order.h"

namespace cks {

Reasons heaviest(const Reasons& reasons, std::size_t count) {
  std::vector<float> weights(reasons.size());
  for (std::size_t k = 0; k < reasons.size(); ++k) weights[k] = reasons[k].weight;
  Reasons kept;
  for (const int k : descending_order(weights)) {
    if (kept.size() < count && weights[k] > 0) kept.push_back(reasons[k]);
  }
  return kept;
}

}  // namespace cks
