#include "learned/term_pairs.h"

#include <algorithm>
#include <cmath>

#include "linalg/arrange.h"

namespace cks {
namespace {

/// Pairs of words counted, which takes some seconds.
constexpr double kGlossaryWork = 3e9;
/// A link that is seen this often keeps half of its weight.
constexpr double kMeetingsForHalfWeight = 4;
/// Weaker links are mostly words that go with a translation, and not translations.
constexpr float kLeastLinkStrength = 0.15F;
/// Of the weight of the same word on both sides.
constexpr float kAlikeWordWeight = 0.6F;
constexpr std::size_t kMostSupportingTerms = 12;

/// Finds the links whose two words are in a pair of items.
class LinkFinder {
 public:
  LinkFinder(const Sparse& a, const Sparse& b, const std::vector<Link>& links)
      : a_(a), b_(b), links_(links), a_marks_(a.cols(), 0), b_marks_(b.cols(), 0) {
    Pairs ends;
    for (const Link& link : links) ends.push_back({link.terms.row, static_cast<int>(ends.size())});
    links_of_ = group_by_row(ends, a.cols());
  }

  /// Their numbers, ascending.
  Indices within(Pair items) {
    ++mark_;
    for (const int word : columns_of(b_, items.col)) b_marks_[word] = mark_;
    Indices found;
    for (const int word : columns_of(a_, items.row)) {
      for (const int link : links_of_[word]) {
        if (b_marks_[links_[link].terms.col] == mark_) found.push_back(link);
      }
    }
    std::ranges::sort(found);
    ++mark_;
    return found;
  }

  /// Whether both words were still free since the last `within`. If so, they no longer are.
  bool claim(Pair words) {
    if (a_marks_[words.row] == mark_ || b_marks_[words.col] == mark_) return false;
    a_marks_[words.row] = b_marks_[words.col] = mark_;
    return true;
  }

 private:
  const Sparse& a_;
  const Sparse& b_;
  const std::vector<Link>& links_;
  Lists links_of_;
  Indices a_marks_;
  Indices b_marks_;
  int mark_ = 0;
};

class SpellingFinder {
 public:
  explicit SpellingFinder(const Indices& stems)
      : stems_(stems), word_with_stem_(stems.size(), kNone), is_in_b_(stems.size(), false) {}

  /// Pairs each word of `a` with itself in `b`, or else with a word there that has its stem.
  Pairs alike(std::span<const int> a, std::span<const int> b) {
    mark(b, true);
    Pairs found;
    for (const int word : a) {
      const int other = is_in_b_[word] ? word : word_with_stem_[stems_[word]];
      if (other != kNone) found.push_back({word, other});
    }
    mark(b, false);
    return found;
  }

 private:
  void mark(std::span<const int> words, bool present) {
    for (const int word : words) {
      word_with_stem_[stems_[word]] = present ? word : kNone;
      is_in_b_[word] = present;
    }
  }

  const Indices& stems_;
  Indices word_with_stem_;
  std::vector<bool> is_in_b_;
};

std::span<const Pair> affordable_teachers(const Sparse& a, const Sparse& b, const Matched& matched) {
  std::size_t count = 0;
  for (double work = 0; count < matched.sure_count && work < kGlossaryWork; ++count) {
    const auto [row, col] = matched.pairs[count];
    work += static_cast<double>(columns_of(a, row).size()) * static_cast<double>(columns_of(b, col).size());
  }
  return matched.sure().first(count);
}

/// A word also meets the translations of the words that it goes with, as "burnt" does with "offering". So the links
/// compete for the words of each pair (Melamed 2000), and a link's strength is the correlation of the meetings it wins.
std::vector<Link> contested_links(const Sparse& all_a, const Sparse& all_b, std::span<const Pair> teachers) {
  if (teachers.empty()) return {};
  const auto [rows, cols] = unzip(teachers);
  const Sparse a = select_rows(all_a, rows);
  const Sparse b = select_rows(all_b, cols);
  std::vector<Link> links = learn_links(a, b);
  LinkFinder finder(a, b, links);
  Indices wins(links.size(), 0);
  for (int k = 0; k < a.rows(); ++k) {
    for (const int link : finder.within({k, k})) wins[link] += static_cast<int>(finder.claim(links[link].terms));
  }
  const Indices in_a = column_counts(a);
  const Indices in_b = column_counts(b);
  const auto n = static_cast<double>(teachers.size());
  for (std::size_t k = 0; k < links.size(); ++k) {
    const double x = in_a[links[k].terms.row];
    const double y = in_b[links[k].terms.col];
    const double correlation = (wins[k] * n - x * y) / std::sqrt(x * y * (n - x) * (n - y) + 1);
    const double seen = std::max(wins[k] - 1, 0);
    links[k].strength = static_cast<float>(correlation * seen / (seen + kMeetingsForHalfWeight));
  }
  std::erase_if(links, [](const Link& link) { return link.strength < kLeastLinkStrength; });
  return links;
}

/// For each word, the share of the items that hold it, kept below 1.
std::vector<float> shares_of_words(const Sparse& words) {
  std::vector<float> shares;
  for (const int count : column_counts(words))
    shares.push_back(static_cast<float>(count) / static_cast<float>(words.rows() + 1));
  return shares;
}

}  // namespace

Reasons learn_glossary(const Sparse& a, const Sparse& b, const Matched& matched) {
  Reasons entries;
  for (const Link& link : contested_links(a, b, affordable_teachers(a, b, matched)))
    entries.push_back({link.terms, link.strength});
  return heaviest(entries, entries.size());
}

std::vector<Reasons> supporting_terms(const GivenTerms& words, const Indices& stems, const Matched& matched,
                                      const Pairs& asked) {
  const Sparse& a = words.a;
  const Sparse& b = words.b;
  const std::span<const Pair> teachers = affordable_teachers(a, b, matched);
  const Lists taught = group_by_row(Pairs(teachers.begin(), teachers.end()), a.rows());
  std::vector<Link> links = contested_links(a, b, teachers);
  for (const Link& link : words.links) links.push_back(link);
  LinkFinder finder(a, b, links);
  const std::vector<float> in_a = shares_of_words(a);
  const std::vector<float> in_b = shares_of_words(b);
  const float rarest = std::log(static_cast<float>(std::min(a.rows(), b.rows()) + 1));
  SpellingFinder spellings(stems);

  std::vector<Reasons> out(asked.size());
  for (std::size_t k = 0; k < asked.size(); ++k) {
    const auto [row, col] = asked[k];
    Reasons found;
    const auto offer = [&](Pair terms, float strength) {
      const float rarity = -std::log(std::max(in_a[terms.row], in_b[terms.col])) / rarest;
      found.push_back({terms, strength * std::min(rarity, 1.0F)});
    };
    // A pair gets no credit for links that exist only thanks to it.
    const bool teaches = std::ranges::binary_search(taught[row], col);
    for (const int link : finder.within(asked[k])) {
      if (!teaches || !links[link].fragile) offer(links[link].terms, links[link].strength);
    }
    for (const Pair terms : spellings.alike(columns_of(a, row), columns_of(b, col))) {
      // A word that is common in one set and rare in the other is two words that happen to be spelt alike.
      const float balance = std::min(in_a[terms.row], in_b[terms.col]) / std::max(in_a[terms.row], in_b[terms.col]);
      offer(terms, std::sqrt(balance) * (terms.row == terms.col ? 1 : kAlikeWordWeight));
    }
    for (const Reason& reason : heaviest(found, found.size())) {
      if (out[k].size() < kMostSupportingTerms && finder.claim(reason.pair)) out[k].push_back(reason);
    }
  }
  return out;
}

}  // namespace cks
