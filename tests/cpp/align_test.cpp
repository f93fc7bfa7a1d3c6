#include "methods/align.h"

#include <gtest/gtest.h>

#include "support/random.h"

namespace cks {
namespace {

/// Sentence k of either side has the same words, of which there may be none. Half of the documents have a known bead.
Bitext random_bitext(Random& random) {
  constexpr int kWords = 200;
  Bitext text;
  for (int word = 0; word < kWords; ++word) {
    text.spellings.values.push_back(0x400 + word);
    text.spellings.close();
  }
  for (int document = random.below(3); document >= 0; --document) {
    Bead whole;
    Bead known{.chance = 1};
    for (const int side : {0, 1}) {
      const int count = 1 + random.below(random.below(2) == 0 ? 4 : 50);
      whole.sides[side] = {text.words[side].size(), text.words[side].size() + count};
      known.sides[side].begin = whole.sides[side].begin + random.below(count);
      known.sides[side].end = known.sides[side].begin + 1;
      for (int sentence = 0; sentence < count; ++sentence) {
        Random content(100 * document + sentence);
        const int words = content.below(8);
        for (int k = 0; k < words; ++k) text.words[side].values.push_back(content.below(kWords));
        text.words[side].close();
        text.phrases[side].close();
        text.forms[side].lengths.push_back(1 + 5 * words);
      }
    }
    text.documents.push_back(whole);
    text.known.emplace_back(random.below(2), known);
  }
  return text;
}

TEST(Align, PutsEverySentenceInOneBeadWhateverTheSizes) {
  Random random(1);
  for (int trial = 0; trial < 15; ++trial) {
    const Bitext text = random_bitext(random);
    const std::vector<Alignment> alignments = align(text, {});
    Pair cut{0, 0};
    for (std::size_t document = 0; document < text.documents.size(); ++document) {
      for (const Bead& bead : alignments[document].path) {
        ASSERT_EQ((Pair{bead.sides[0].begin, bead.sides[1].begin}), cut);
        EXPECT_TRUE(bead.chance >= 0 && bead.chance <= 1);
        cut = bead.last_cut();
      }
      ASSERT_EQ(cut, text.documents[document].last_cut());
    }
  }
}

}  // namespace
}  // namespace cks
