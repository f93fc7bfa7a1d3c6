#include "evidence/spellings.h"

#include <cmath>

#include "evidence/closeness.h"
#include "evidence/shared_space.h"
#include "facets/text/grams.h"
#include "facets/text/tf_idf.h"
#include "support/stages.h"

namespace cks {
namespace {

/// Names and borrowed words often keep their first letters in translation.
constexpr TermRule kSharedTerms{.stem_length = 4};
/// On a log scale, translations keep their relative length to about this over the root of that length, within bounds.
constexpr float kLengthStray = 2.5F;
constexpr std::array kLengthTolerances{0.05F, 0.4F};
/// Of the weight of the rarest terms.
constexpr float kUnsharedWeight = 0.1F;
constexpr float kPunctuationPrior = 0.3F;
/// A long text mostly opens with its title, which would be lost among the rest.
constexpr Index kOpeningLength = 48;
constexpr float kLengthPrior = 0.4F;

/// TF-IDF over the terms that occur in both sets.
SparseSpace shared_space(const Sparse& a_counts, const Sparse& b_counts) {
  const Indices in_a = column_counts(a_counts);
  const Indices in_b = column_counts(b_counts);
  const auto m = static_cast<float>(a_counts.rows());
  const auto n = static_cast<float>(b_counts.rows());
  // A term that the other set lacks matches nothing, but leaves less of its text explained.
  std::vector<float> weights(in_b.size(), kUnsharedWeight * std::log(m + n));
  for (std::size_t term = 0; term < in_a.size(); ++term) {
    if (in_a[term] == 0 || in_b[term] == 0) continue;
    // A term that is common in one set and rare in the other is two words that happen to be spelt alike.
    const float balance = (static_cast<float>(in_a[term]) / m) / (static_cast<float>(in_b[term]) / n);
    const float rarity = std::log((m + n + 1) / static_cast<float>(in_a[term] + in_b[term]));
    weights[term] = rarity * std::sqrt(std::min(balance, 1 / balance));
  }
  return {weigh_terms(a_counts, weights, true), weigh_terms(b_counts, weights, true)};
}

SparseSpace shared_terms(const Texts& a, const Texts& b, TermRule rule) {
  TermDictionary dictionary(rule);
  const Sparse a_counts = count_terms(a, dictionary);
  return shared_space(a_counts, count_terms(b, dictionary));
}

bool are_long(const Lists& letters) { return std::ssize(letters.values) > 3 * kOpeningLength * letters.size(); }

Lists openings_of(const Lists& letters) {
  Lists openings;
  for (int text = 0; text < letters.size(); ++text) {
    std::ranges::copy(letters[text].first(std::min(std::ssize(letters[text]), kOpeningLength)),
                      std::back_inserter(openings.values));
    openings.close();
  }
  return bare_words(openings);
}

Vector log_lengths_of(const Texts& texts) {
  return Eigen::Map<const Eigen::VectorXi>(texts.lengths.data(), std::ssize(texts.lengths))
      .cast<float>()
      .array()
      .log1p();
}

}  // namespace

SparseSpace shared_runs(const Lists& a, const Lists& b, int shortest, int longest) {
  GramCounter counter(shortest, longest);
  const Sparse a_counts = counter.count(a);
  return shared_space(a_counts, counter.count(b));
}

Sources shared_spellings(const Texts& a, const Texts& b) {
  Sources sources;
  if (a.letters.size() > 0 && b.letters.size() > 0 && stage_is_on("spellings"))
    sources.push_back(
        {std::make_shared<FixedCosines>("spellings", shared_runs(bare_words(a.letters), bare_words(b.letters), 3, 3))});
  if (stage_is_on("shared words"))
    sources.push_back({std::make_shared<FixedCosines>("shared words", shared_terms(a, b, kSharedTerms))});
  return sources;
}

Sources shared_form(const Texts& a, const Texts& b) {
  Sources sources;
  if (a.letters.size() > 0 && b.letters.size() > 0 && stage_is_on("punctuation")) {
    SparseSpace space = shared_runs(punctuation_of(a.letters), punctuation_of(b.letters), 2, 3);
    sources.push_back({std::make_shared<FixedCosines>("punctuation", std::move(space)), kPunctuationPrior});
  }
  if (are_long(a.letters) && are_long(b.letters) && stage_is_on("openings"))
    sources.push_back({std::make_shared<FixedCosines>(
        "opening words", shared_runs(openings_of(a.letters), openings_of(b.letters), 3, 3))});
  if (stage_is_on("length")) {
    const Vector x = log_lengths_of(a);
    const Vector y = log_lengths_of(b);
    const float tolerance =
        std::clamp(kLengthStray * std::exp(-(x.mean() + y.mean()) / 4), kLengthTolerances[0], kLengthTolerances[1]);
    sources.push_back({std::make_shared<CloseValues>("length", x, y, y.mean() - x.mean(), tolerance), kLengthPrior});
  }
  return sources;
}

}  // namespace cks
