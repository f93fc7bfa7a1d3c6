#include "kernels/tf_idf.h"
#include "views/view.h"

namespace cks {

Views document_views(const DocumentSet& set) {
  // Rare words carry over between any two scripts. With the common ones kept, the kernel also reflects length and
  // style, which related languages share and which holds up better when the sets overlap only partly.
  const auto rare_words = [&set] { return text_cosines(set); };
  const auto all_word_parts = [&set] {
    return text_cosines(set, {.gram_length = 5}, {.commonest = 1, .rarest = 2, .rarity_power = 0.5F});
  };
  return {{"rare words", "rare words", rare_words}, {"word parts", "word parts", all_word_parts}};
}

}  // namespace cks
