#include "facets/text/text_facet.h"

#include "facets/text/learned_terms.h"
#include "facets/text/letters.h"
#include "facets/text/starts.h"
#include "facets/text/tf_idf.h"
#include "linalg/gaussian.h"
#include "support/random.h"

namespace cks {
namespace {

constexpr int kStemLength = 5;
/// In fewer documents, terms occur together mostly by chance, and could be matched to fit any pairing.
constexpr Index kFewestForTermStart = 200;

}  // namespace

TextFacet::TextFacet(Texts texts, bool plain_terms, KernelChoice choice)
    : pool_(std::make_shared<Texts>(std::move(texts))),
      columns_{all_indices(pool_->words.size())},
      texts_(pool_),
      plain_terms_(plain_terms),
      choice_(choice) {}

const Texts& TextFacet::texts() const {
  if (texts_) return *texts_;
  Texts joined{.spellings = pool_->spellings};
  const bool has_letters = pool_->letters.size() > 0;
  for (Index item = 0; item < size(); ++item) {
    int& length = joined.lengths.emplace_back(0);
    for (const Cells& column : columns_) {
      const int cell = column[item];
      if (cell == kNone) continue;
      if (has_letters && length > 0) joined.letters.values.push_back(' ');
      if (has_letters) append(joined.letters.values, pool_->letters[cell]);
      append(joined.words.values, pool_->words[cell]);
      length += pool_->lengths[cell];
    }
    joined.words.close();
    if (has_letters) joined.letters.close();
  }
  texts_ = std::make_shared<Texts>(std::move(joined));
  return *texts_;
}

void TextFacet::keep_only(const Indices& items) {
  texts_ = nullptr;
  for (Cells& column : columns_) {
    Cells kept;
    for (const int item : items) kept.push_back(column[item]);
    column = std::move(kept);
  }
}

std::unique_ptr<Facet> TextFacet::subset(const Indices& items) const {
  auto out = std::make_unique<TextFacet>(*this);
  out->keep_only(items);
  return out;
}

ScaledMatrix TextFacet::kernel() const {
  Matrix cosines = plain_terms_ ? text_cosines(texts(), {}, {.logarithmic = false, .commonest = 1})
                                : text_cosines(texts(), {.stem_length = kStemLength}, {});
  if (choice_.similarity != Similarity::kGaussian) return {std::move(cosines)};
  return {gaussian_kernel(squared_distances_from_gram(std::move(cosines)), choice_.gamma)};
}

Views TextFacet::views(const Facet& other) const {
  if (!choice_.automatic() || plain_terms_) return Facet::views(other);
  // Rare words carry over between any two scripts. With the common ones kept, the kernel also reflects length and
  // style, which related languages share and which holds up better when the sets overlap only partly.
  const auto all_word_parts = [this] {
    return text_cosines(texts(), {.gram_length = 5}, {.commonest = 1, .rarest = 2, .rarity_power = 0.5F});
  };
  return {{"words", "words", [this] { return TextFacet::kernel().values; }},
          {"word parts", "word parts", all_word_parts}};
}

std::vector<float> TextFacet::prominence() const {
  std::vector<float> counts(size());
  for (Index i = 0; i < size(); ++i) counts[i] = static_cast<float>(texts().words[i].size());
  return counts;
}

std::uint64_t TextFacet::fingerprint(int item) const {
  const int cell = cells()[item];
  if (cell == kNone || pool_->letters[cell].empty()) return 0;
  // Only the start of a long text is kept as letters.
  std::uint64_t hash = 1;
  for (const Lists* parts : {&pool_->letters, &pool_->words}) {
    for (const int part : (*parts)[cell]) hash = scramble(hash + part);
  }
  return hash;
}

Sparse TextFacet::telling_terms() const {
  TermDictionary dictionary({.stem_length = kStemLength, .ideographs = true});
  Sparse counts = count_terms(texts(), dictionary);
  const std::vector<float> weights = term_weights(counts, {.rarest = 2});
  counts.prune([&](Index /*row*/, Index term, float /*count*/) { return weights[term] > 0; });
  return counts;
}

Nearness TextFacet::nearness(const Indices& others) const {
  const Sparse counts = telling_terms();
  return by_shared_features(weigh_terms(counts, term_weights(counts, {.commonest = 1}), true), others);
}

void TextFacet::offer(const Facet& other, const Job& job, Offer& offer) const {
  const auto* text = dynamic_cast<const TextFacet*>(&other);
  if (text == nullptr || !job.can_teach()) return;
  const auto terms = std::make_shared<const SparseSpace>(telling_terms(), text->telling_terms());
  offer.learned.push_back(std::make_shared<LearnedTerms>(terms->a, terms->b));
  if (job.hints && Spelt::suits(texts()) && Spelt::suits(text->texts())) {
    for (const Lists& letters : word_orders(text->texts().letters)) {
      offer.learned.push_back(std::make_shared<AlignedLetters>(Spelt(texts().letters), Spelt(letters)));
      offer.starts.push_back({0, [this, letters, job](const Progress& progress) {
                                return Opening{
                                    matching_of(letter_start(texts().letters, letters, progress), job.rules)};
                              }});
    }
  }
  if (size() < kFewestForTermStart) return;
  offer.starts.push_back({term_start_cost(terms->a, terms->b), [terms, job](const Progress& progress) {
                            return Opening{
                                matching_of(term_start(terms->a, terms->b, job.effort, progress), job.rules)};
                          }});
}

}  // namespace cks
