#include "geometry/documents.h"

#include "geometry/gaussian.h"
#include "facets/text/tf_idf.h"

namespace cks {
namespace {

constexpr int kStemLength = 5;

}  // namespace

std::unique_ptr<Geometry> DocumentSet::subset(const Indices& items) const {
  return std::make_unique<DocumentSet>(texts_.select(items), plain_terms_, choice_);
}

ScaledMatrix DocumentSet::kernel() const {
  Matrix cosines = plain_terms_ ? text_cosines(texts_, {}, {.logarithmic = false, .commonest = 1})
                                : text_cosines(texts_, {.stem_length = kStemLength}, {});
  if (choice_.similarity != Similarity::kGaussian) return {std::move(cosines)};
  return {gaussian_kernel(squared_distances_from_gram(std::move(cosines)), choice_.gamma)};
}

Views DocumentSet::views(const Geometry& other) const {
  if (!choice_.automatic() || plain_terms_) return Geometry::views(other);
  // Rare words carry over between any two scripts. With the common ones kept, the kernel also reflects length and
  // style, which related languages share and which holds up better when the sets overlap only partly.
  const auto all_word_parts = [this] {
    return text_cosines(texts_, {.gram_length = 5}, {.commonest = 1, .rarest = 2, .rarity_power = 0.5F});
  };
  return {{"words", "words", [this] { return DocumentSet::kernel().values; }},
          {"word parts", "word parts", all_word_parts}};
}

std::vector<float> DocumentSet::prominence() const {
  std::vector<float> counts(size());
  for (Index i = 0; i < size(); ++i) counts[i] = static_cast<float>(texts_.words[i].size());
  return counts;
}

Sparse DocumentSet::telling_terms() const {
  TermDictionary dictionary({.stem_length = kStemLength, .ideographs = true});
  Sparse counts = count_terms(texts_, dictionary);
  const std::vector<float> weights = term_weights(counts, {.rarest = 2});
  counts.prune([&](Index /*row*/, Index term, float /*count*/) { return weights[term] > 0; });
  return counts;
}

}  // namespace cks
