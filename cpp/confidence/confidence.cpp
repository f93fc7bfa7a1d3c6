#include "confidence/confidence.h"

#include "plan/decoys.h"

namespace cks {

Assessment assess(const Pairs& pairs, const Table& scores, const Standing& standing, const Rules& rules) {
  const Contest contest(scores, pairs, rules);
  Assessment out{std::vector<float>(pairs.size(), 0), standing.trusted()};
  std::size_t next = 0;
  for (std::size_t k = 0; k < pairs.size(); ++k) {
    if (rules.is_known(pairs[k])) out.confidence[k] = 1;
    if (next == contest.pairs.size() || contest.pairs[next].pair != pairs[k]) continue;
    const float lead = contest.pairs[next++].lead(rules.pairing()) / contest.unit;
    out.confidence[k] = (out.reliable ? 0.999F : 0.01F) / (1 + std::exp(1 - 6 * lead));
  }
  return out;
}

}  // namespace cks
