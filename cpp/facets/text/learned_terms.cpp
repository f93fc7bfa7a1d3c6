#include "facets/text/learned_terms.h"

#include <cmath>

#include "linalg/arrange.h"

namespace cks {
namespace {

/// For each document, in a round: pairs of terms counted, and entries of the index read.
constexpr double kLearningWork = 1e4;
constexpr double kSearchingWork = 5e3;

/// A smaller set gets as much work as the first of these, and a larger no more than the second.
double documents_paid_for(const Sparse& terms) { return std::clamp(static_cast<double>(terms.rows()), 5e3, 2.5e4); }

/// A document with few linked terms agrees with many by chance, so its cosines are shrunk.
constexpr float kPoorContentSlack = 0.2F;
constexpr double kLinkRarityPower = 0.7;

/// `ends` pairs each link's term with the link's number.
Sparse in_links(const Sparse& terms, const Pairs& ends, const std::vector<float>& weights) {
  const Lists links_of = group_by_row(ends, terms.cols());
  Sparse out = expand_columns(terms, links_of, weights);
  normalise_rows(out, kPoorContentSlack);
  return out;
}

}  // namespace

void LearnedTerms::use_links(const std::vector<Link>& links) {
  const Indices in_a = column_counts(a_);
  const Indices in_b = column_counts(b_);
  Pairs a_ends;
  Pairs b_ends;
  Indices a_uses(a_.cols(), 0);
  Indices b_uses(b_.cols(), 0);
  for (const Link& link : links) {
    a_ends.push_back({link.terms.row, static_cast<int>(a_ends.size())});
    b_ends.push_back({link.terms.col, static_cast<int>(b_ends.size())});
    ++a_uses[link.terms.row];
    ++b_uses[link.terms.col];
  }
  std::vector<float> weights;
  fragile_.clear();
  for (const auto& [terms, strength, fragile] : links) {
    fragile_.push_back(fragile);
    const double share =
        std::max(in_a[terms.row] / static_cast<double>(a_.rows()), in_b[terms.col] / static_cast<double>(b_.rows()));
    // A term with several links would count several times.
    const double crowd = std::sqrt(a_uses[terms.row] * b_uses[terms.col]);
    weights.push_back(
        static_cast<float>(std::sqrt(std::sqrt(strength) * std::pow(-std::log(share), kLinkRarityPower) / crowd)));
  }
  space_ = {in_links(a_, a_ends, weights), in_links(b_, b_ends, weights)};
}

void LearnedTerms::learn(const Matching& matching) {
  const std::span<const Pair> anchors = matching.teachers();
  if (anchors.empty()) return;
  std::size_t affordable = 0;
  for (double work = 0; affordable < anchors.size() && work < kLearningWork * documents_paid_for(a_); ++affordable) {
    const auto [row, col] = anchors[affordable];
    work += static_cast<double>(columns_of(a_, row).size()) * static_cast<double>(columns_of(b_, col).size());
  }
  teachers_.assign(anchors.begin(), anchors.begin() + affordable);
  const auto [rows, cols] = unzip(teachers_);
  use_links(learn_links(select_rows(a_, rows), select_rows(b_, cols)));
}

Scores LearnedTerms::score(const Shortlist& pairs) {
  Table cosines = space_.products(pairs);
  // A pair gets no credit for links that exist only thanks to it.
  for_each_with_scratch(
      std::ssize(teachers_), std::vector<float>(fragile_.size(), 0), [&](int k, std::vector<float>& in_a) {
        const auto [row, col] = teachers_[k];
        const Index entry = pairs.find(teachers_[k]);
        if (entry == kNone) return;
        for_each_entry(space_.a, row, [&](int link, float weight) { in_a[link] = fragile_[link] ? weight : 0; });
        const float unearned = dot(space_.b, col, in_a.data());
        for (const int link : columns_of(space_.a, row)) in_a[link] = 0;
        float& cosine = cosines.values.data()[entry];
        cosine = (cosine - unearned) / (1 - unearned);
      });
  return {std::move(cosines)};
}

Pairs LearnedTerms::propose(const Wanted& wanted) {
  return space_.propose(wanted, kSearchingWork * documents_paid_for(a_));
}

}  // namespace cks
