#include "facets/text/sentence_terms.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "facets/text/links.h"

namespace cks {
namespace {

/// A less certain bead teaches nothing.
constexpr float kLeastChanceToTeach = 0.4;
/// The chance that a term is carried over, until beads show otherwise, if it is spelt alike or is in the glossary.
constexpr float kAssumedCarried = 0.6;
/// That assumption, or that a learned link means nothing, counts for as much as this many beads.
constexpr float kAssumedMeetings = 1.5;
/// A term that is carried over less often is not worth looking for.
constexpr float kLeastCarried = 0.05;
/// A term with more counterparts than this is too common to find a sentence's partner.
constexpr int kMostPlacesToSearch = 300;
/// An anchor needs a second one within this many sentences on both sides.
constexpr int kAnchorSupport = 4;
/// Of three beads in a row with such odds, the middle one is an anchor too.
constexpr float kStrongLogOdds = 6;
/// The band's log odds are most of the memory used, so they are kept as 16-bit multiples of a small step.
constexpr float kStepsInUnit = 32;

/// A row for each bead, with the terms on one side of it.
Sparse terms_of_beads(const Sparse& terms, const Beads& beads, int side) {
  Lists sentences;
  for (const Bead& bead : beads) {
    for (int item = bead.sides[side].begin; item < bead.sides[side].end; ++item) sentences.values.push_back(item);
    sentences.close();
  }
  return sparse_product(ones_at(sentences, terms.rows()), terms);
}

std::span<const int> within(std::span<const int> ascending, Range range) {
  return {std::ranges::lower_bound(ascending, range.begin), std::ranges::lower_bound(ascending, range.end)};
}

}  // namespace

SentenceTerms::SentenceTerms(std::array<Sparse, 2> terms, const std::array<Indices, 2>& lengths, Pairs given)
    : given_(std::move(given)) {
  const Indices in_a = column_counts(terms[0]);
  const Indices in_b = column_counts(terms[1]);
  for (int term = 0; term < std::ssize(in_a); ++term) {
    if (in_a[term] > 0 && in_b[term] > 0) given_.push_back({term, term});
  }
  for (const int side : {0, 1}) {
    sides_[side].terms.swap(terms[side]);
    sides_[side].positions = {0};
    for (const int length : lengths[side]) sides_[side].positions.push_back(sides_[side].positions.back() + length);
  }
  learn({});
}

void SentenceTerms::learn(const Beads& path) {
  for (Side& side : sides_) side.odds = std::vector<Packed>();
  Beads beads;
  std::ranges::copy_if(path, std::back_inserter(beads),
                       [](const Bead& bead) { return bead.is_paired() && bead.chance >= kLeastChanceToTeach; });
  Pairs links = given_;
  if (!beads.empty()) {
    for (const Link& link :
         learn_links(terms_of_beads(sides_[0].terms, beads, 0), terms_of_beads(sides_[1].terms, beads, 1)))
      if (!link.fragile) links.push_back(link.terms);
  }
  Pairs assumed = given_;
  for (const int side : {0, 1}) {
    learn_side(side, links, assumed, beads);
    for (Pairs* pairs : {&links, &assumed}) {
      for (Pair& pair : *pairs) std::swap(pair.row, pair.col);
    }
  }
}

void SentenceTerms::learn_side(int side, const Pairs& links, const Pairs& assumed, const Beads& beads) {
  Side& own = sides_[side];
  const Side& other = sides_[1 - side];
  const Index count = own.terms.cols();
  own.counterparts = transposed(sparse_product(other.terms, transposed(ones_at(group_by_row(links, count), count))));
  std::vector<float> prior(count, 0);
  for (const Pair link : assumed) prior[link.row] = kAssumedCarried;

  std::vector<const Bead*> bead_of(own.terms.rows(), nullptr);
  for (const Bead& bead : beads) std::fill_n(bead_of.begin() + bead.sides[side].begin, bead.sides[side].size(), &bead);
  const Sparse holders = transposed(own.terms);
  own.clues.assign(own.terms.rows(), {});
  for (int term = 0; term < count; ++term) {
    const std::span<const int> places = columns_of(own.counterparts, term);
    if (places.empty()) continue;
    // The counterparts found beyond luck, and how many could have been.
    const auto outcome = [&](int sentence) -> Eigen::Array2d {
      if (bead_of[sentence] == nullptr) return {0, 0};
      const Range range = bead_of[sentence]->sides[1 - side];
      const double expected = static_cast<double>(places.size()) *
                              (other.positions[range.end] - other.positions[range.begin]) / other.positions.back();
      const double luck = 1 - std::exp(-expected);
      return {(within(places, range).empty() ? 0 : 1) - luck, 1 - luck};
    };
    Eigen::Array2d total{kAssumedMeetings * prior[term], kAssumedMeetings};
    for (const int sentence : columns_of(holders, term)) total += outcome(sentence);
    for (const int sentence : columns_of(holders, term)) {
      // The sentence's own bead is left out, so that it cannot vouch for itself.
      const Eigen::Array2d others = total - outcome(sentence);
      const auto carried = static_cast<float>(others[0] / others[1]);
      if (carried > kLeastCarried) own.clues[sentence].push_back({term, carried});
    }
  }
}

Indices SentenceTerms::likeliest_partners(const Bead& whole) const {
  const auto [rows, cols] = whole.sides;
  Indices partners;
  std::vector<float> scores(cols.size(), 0);
  Indices met;
  for (int i = rows.begin; i < rows.end; ++i) {
    for (const auto [term, carried] : sides_[0].clues[i]) {
      const std::span<const int> places = within(columns_of(sides_[0].counterparts, term), cols);
      if (places.size() > kMostPlacesToSearch) continue;
      const float gain = std::log1p(carried * static_cast<float>(cols.size()) / static_cast<float>(places.size() + 1));
      for (const int j : places) {
        met.push_back(j);
        scores[j - cols.begin] += gain;
      }
    }
    float best = 0;
    partners.push_back(kNone);
    for (const int j : met) {
      const float score = std::exchange(scores[j - cols.begin], 0);
      // A tie, as between repeated passages, names no partner.
      if (score >= best) partners.back() = score > best ? j : kNone;
      best = std::max(best, score);
    }
    met.clear();
  }
  return partners;
}

Beads SentenceTerms::anchors(const Bead& whole, const Beads& path) const {
  const Indices partners = likeliest_partners(whole);
  Beads supported;
  const auto is_strong = [](const Bead& bead) { return bead.is_paired() && bead.log_odds > kStrongLogOdds; };
  for (std::size_t k = 1; k + 1 < path.size(); ++k) {
    if (std::ranges::all_of(std::span(path).subspan(k - 1, 3), is_strong)) supported.push_back(path[k]);
  }
  for (int k = 0; k < std::ssize(partners); ++k) {
    const int i = whole.sides[0].begin + k;
    const int j = partners[k];
    const auto next = std::span(partners).subspan(k + 1, std::min<Index>(kAnchorSupport, std::ssize(partners) - k - 1));
    if (j != kNone && std::ranges::any_of(next, [&](int other) { return other > j && other <= j + kAnchorSupport; }))
      supported.push_back({{{{i, i + 1}, {j, j + 1}}}});
  }
  return heaviest_chain(supported, std::vector<float>(supported.size(), 1));
}

void SentenceTerms::prepare(const Band& band) {
  for (const int side : {0, 1}) {
    Side& own = sides_[side];
    const Range sentences = band.whole().sides[side];
    own.first = sentences.begin;
    own.layout.clear();
    Index size = 0;
    for (int sentence = sentences.begin; sentence < sentences.end; ++sentence) {
      const Range cuts{band.across(side, sentence + 1).begin,
                       band.across(side, std::min(sentence + kLongestBead, sentences.end)).end};
      own.layout.emplace_back(cuts, size - cuts.begin);
      size += cuts.size();
    }
    own.odds = std::vector<Packed>();
    own.odds.resize(size);
    for (int sentence = sentences.begin; sentence < sentences.end; ++sentence) {
      const auto [cuts, origin] = own.layout[sentence - own.first];
      const std::vector<ByLength> odds = weigh_sentence(side, sentence, cuts);
      for (int cut = cuts.begin; cut < cuts.end; ++cut)
        own.odds[origin + cut] =
            (odds[cut - cuts.begin] * kStepsInUnit).max(INT16_MIN).min(INT16_MAX).cast<std::int16_t>();
    }
  }
}

std::vector<SentenceTerms::ByLength> SentenceTerms::weigh_sentence(int side, int sentence, Range cuts) const {
  std::vector<ByLength> odds(cuts.size(), ByLength::Zero());
  const std::vector<double>& positions = sides_[1 - side].positions;
  float if_none_found = 0;
  for (const auto [term, carried] : sides_[side].clues[sentence]) {
    const float missed = std::log1p(-carried);
    if_none_found += missed;
    const std::span<const int> all = columns_of(sides_[side].counterparts, term);
    const double spacing = positions.back() / static_cast<double>(all.size());
    const std::span<const int> places = within(all, {cuts.begin - kLongestBead, cuts.end});
    for (std::size_t k = 0; k < places.size(); ++k) {
      // Each cut is served by the nearest place before it.
      const int last =
          std::min({places[k] + kLongestBead, cuts.end - 1, k + 1 < places.size() ? places[k + 1] : cuts.end});
      for (int cut = std::max(places[k] + 1, cuts.begin); cut <= last; ++cut) {
        for (int l = cut - places[k]; l <= std::min(kLongestBead, cut); ++l) {
          const auto rarity = static_cast<float>(spacing / (positions[cut] - positions[cut - l]));
          odds[cut - cuts.begin][l - 1] += std::log(1 + carried * rarity) - missed;
        }
      }
    }
  }
  for (ByLength& by_length : odds) by_length += if_none_found;
  return odds;
}

void SentenceTerms::add_to(int i, int j, float weight, ByShape& odds) const {
  for (const int side : {0, 1}) {
    const Side& own = sides_[side];
    const auto [cut, other_cut] = side == 0 ? Pair{i, j} : Pair{j, i};
    ByLength sums = ByLength::Zero();
    for (int k = 1; k <= std::min(kLongestBead, cut - own.first); ++k) {
      const Packed& of_sentence = own.odds[own.layout[cut - k - own.first].second + other_cut];
      for (int l = 1; l <= most_beside(k); ++l) {
        sums[l - 1] += weight / kStepsInUnit * static_cast<float>(of_sentence[l - 1]);
        (side == 0 ? odds[k][l] : odds[l][k]) += sums[l - 1];
      }
    }
  }
}

}  // namespace cks
