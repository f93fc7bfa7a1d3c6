#include "facets/text/links.h"

#include <algorithm>
#include <cmath>

#include "linalg/order.h"
#include "linalg/parallel.h"

namespace cks {
namespace {

constexpr int kFewestMeetings = 2;
constexpr float kLeastSurprise = 12.0F;
/// A term may have further links, for its other forms and senses, if they are at least this share as sure as its best.
constexpr float kLeastShareOfBest = 0.3F;

/// The 2 x 2 table of two terms over n pairs.
class Meetings {
 public:
  explicit Meetings(int pairs) : pairs_(pairs), x_log_x_(pairs + 1, 0) {
    for (int x = 1; x <= pairs; ++x) x_log_x_[x] = x * std::log(x);
  }

  /// G², or 0 if they meet less than by chance.
  [[nodiscard]] float surprise(int both, int a, int b) const {
    if (static_cast<double>(both) * pairs_ <= static_cast<double>(a) * b) return 0;
    const std::vector<double>& h = x_log_x_;
    return static_cast<float>(2 * (h[both] + h[a - both] + h[b - both] + h[pairs_ - a - b + both] - h[a] -
                                   h[pairs_ - a] - h[b] - h[pairs_ - b] + h[pairs_]));
  }

  /// One meeting is taken off, so that a wrong pair cannot vouch for itself.
  [[nodiscard]] float correlation(int both, double a, double b) const {
    return static_cast<float>(std::max((both - 1.0) * pairs_ - a * b, 0.0) /
                              std::sqrt(a * b * (pairs_ - a) * (pairs_ - b) + 1));
  }

 private:
  int pairs_;
  std::vector<double> x_log_x_;
};

struct TermCandidates {
  Largest<6> surest;
  std::array<Link, 6> links{};
};

std::vector<TermCandidates> candidates_of_terms(const Sparse& a, const Sparse& b) {
  struct Scratch {
    Indices counts;
    Indices frequent;
  };
  const Sparse holders = transposed(a);
  const Indices in_b = column_counts(b);
  const Meetings meetings(static_cast<int>(a.rows()));
  std::vector<TermCandidates> out(a.cols());
  for_each_with_scratch(a.cols(), Scratch{Indices(b.cols(), 0), Indices(b.cols() + 1)}, [&](int s, Scratch& scratch) {
    const std::span<const int> rows = columns_of(holders, s);
    const auto in_a = static_cast<int>(rows.size());
    if (in_a < kFewestMeetings) return;
    int* counts = scratch.counts.data();
    int* met = scratch.frequent.data();
    int found = 0;
    for (const int row : rows) {
      for (const int t : columns_of(b, row)) {
        met[found] = t;
        found += static_cast<int>(counts[t]++ == 0);
      }
    }
    auto& [surest, links] = out[s];
    for (const int t : std::span(met, found)) {
      if (counts[t] < kFewestMeetings) continue;
      if (const float surprise = meetings.surprise(counts[t], in_a, in_b[t]); surprise > kLeastSurprise)
        surest.offer(surprise, t);
    }
    for (int rank = 0; rank < surest.size(); ++rank) {
      const int t = surest.item(rank);
      const bool fragile =
          counts[t] == kFewestMeetings || meetings.surprise(counts[t] - 1, in_a - 1, in_b[t] - 1) <= kLeastSurprise;
      links[rank] = {{s, t}, meetings.correlation(counts[t], in_a, in_b[t]), fragile};
    }
    for (const int t : std::span(met, found)) counts[t] = 0;
  });
  return out;
}

}  // namespace

std::vector<Link> learn_links(const Sparse& a, const Sparse& b) {
  const std::vector<TermCandidates> candidates = candidates_of_terms(a, b);
  std::vector<Link> all;
  std::vector<float> surprises;
  for (int s = 0; s < a.cols(); ++s) {
    const auto& [surest, found] = candidates[s];
    for (int rank = 0; rank < surest.size(); ++rank) {
      all.push_back(found[rank]);
      surprises.push_back(surest.score(rank));
    }
  }
  // Competitive linking (Melamed 2000): a link needs a term that no surer link has taken.
  std::vector<float> a_best(a.cols(), 0);
  std::vector<float> b_best(b.cols(), 0);
  std::vector<Link> links;
  for (const int k : descending_order(surprises)) {
    float& first = a_best[all[k].terms.row];
    float& second = b_best[all[k].terms.col];
    if (std::min(first, second) > 0 || surprises[k] < kLeastShareOfBest * std::max(first, second)) continue;
    first = std::max(first, surprises[k]);
    second = std::max(second, surprises[k]);
    links.push_back(all[k]);
  }
  return links;
}

}  // namespace cks
