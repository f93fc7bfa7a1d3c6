// Whole calls, so that the sanitizers see every path. tests/web checks their results in depth.
#include "methods/match.h"

#include <algorithm>
#include <latch>
#include <thread>

#include "facets/graph/graph_facet.h"
#include "facets/image/colours.h"
#include "facets/image/image_facet.h"
#include "facets/vector/vector_facet.h"
#include "fixtures.h"
#include "layout/layout.h"
#include "layout/places.h"
#include "linalg/arrange.h"
#include "linalg/parallel.h"
#include "sets.h"
#include "task_guard.h"

namespace cks {
namespace {

ItemSet vectors_of(const Matrix& points) { return ItemSet(std::make_shared<VectorFacet>(points.cast<double>())); }

ItemSet documents_of(const Strings& documents) { return ItemSet(std::make_shared<TextFacet>(texts_of(documents))); }

/// Each row holds the red, green, blue and opacity of each pixel, from 0 to 255.
ItemSet images_of(const Matrix& pictures, ImageSize size) {
  Matrix pixels(pictures.rows(), size.width * size.height * kLabChannels);
  ColourCounter colours;
  for (Index i = 0; i < pictures.rows(); ++i) {
    const std::vector<std::uint8_t> rgba(pictures.row(i).begin(), pictures.row(i).end());
    pixels.row(i) = lab_pixels(rgba, size, size);
    colours.add(rgba);
  }
  return ItemSet(std::make_shared<ImageFacet>(std::move(pixels), size, colours.shares()));
}

Strings random_documents(int count, int words, Random& random) {
  Strings vocabulary(std::min(2 * count, 500));
  for (std::string& word : vocabulary) word = random_word(5, random);
  Strings documents(count);
  for (std::string& document : documents) {
    for (int k = words + random.below(words); k > 0; --k)
      document += vocabulary[random.below(std::ssize(vocabulary))] + " ";
  }
  return documents;
}

ItemSet graph_of(Pairs edges, const Indices& numbering, bool directed) {
  for (Pair& edge : edges) edge = {numbering[edge.row], numbering[edge.col]};
  return ItemSet(
      std::make_shared<GraphFacet>(std::ssize(numbering), edges, std::vector<double>(edges.size(), 1), directed));
}

Pairs first_pairs(const Indices& partners, int count) { return pairs_of({partners.begin(), partners.begin() + count}); }

double share_right(const MatchResult& result, const Indices& partners) {
  const auto right = std::ranges::count_if(result.pairs, [&](Pair pair) { return partners[pair.row] == pair.col; });
  return static_cast<double>(right) / static_cast<double>(partners.size());
}

void expect_well_formed(const MatchResult& result, Index pairs) {
  ASSERT_EQ(std::ssize(result.pairs), pairs);
  ASSERT_EQ(std::ssize(result.confidence), pairs);
  for (const float chance : result.confidence) EXPECT_TRUE(chance >= 0 && chance <= 1) << chance;
  for (const Pair pair : result.pairs) EXPECT_GE(result.weights.plan.at(pair, -1), 0);
  EXPECT_TRUE(result.weights.plan.values.allFinite());
  EXPECT_TRUE(std::isfinite(result.hsic));
}

using Match = TaskGuard;

TEST_F(Match, WouldNoticeATaskThatAllocates) {
  Indices grown;
  run_tasks(1, [&](Index) { grown.push_back(1); });
  EXPECT_EQ(task_allocations.exchange(0), 1);
}

TEST_F(Match, EveryMethodAnswersTinyAndUnequalSets) {
  Random random(30);
  for (const char* method : {"auto", "cks", "ks", "ks-p", "lsom", "manifold", "cca"}) {
    for (const auto& [m, n] : {std::pair{1, 1}, {1, 3}, {2, 2}, {7, 4}}) {
      const MatchResult result =
          match(vectors_of(random_matrix(m, 3, random)), vectors_of(random_matrix(n, 2, random)), {.method = method});
      expect_well_formed(result, std::min(m, n));
      const auto [rows, cols] = unzip(result.pairs);
      EXPECT_TRUE(is_one_to_one(rows) && is_one_to_one(cols)) << method;
      EXPECT_NEAR(result.weights.soft.sum(), std::min(m, n), 1e-3) << method;
    }
  }
}

TEST_F(Match, FindsASubsetAndLeavesOutItemsKnownToBeAlone) {
  const Planted planted(60, 8, 0.05F, 31);
  const MatchOptions options{.constraints = {.known = {{0, kNone}, {1, planted.partners[1]}}}};
  const MatchResult result = match(vectors_of(planted.points.topRows(56)), vectors_of(planted.copies), options);
  Indices expected(planted.partners.begin(), planted.partners.begin() + 56);
  expected[0] = kNone;
  EXPECT_EQ(result.pairs, pairs_of(expected));
  EXPECT_TRUE(result.reliable);
}

TEST_F(Match, TellsNamesakesApartByAColumnInOtherUnits) {
  Random random(60);
  Strings names = random_documents(60, 3, random);
  for (int i = 40; i < 60; i += 2) names[i + 1] = names[i];
  names[0].clear();
  Matrix sizes = (2 * random_matrix(60, 1, random)).array().exp();
  sizes(1, 0) = NAN;
  const Indices partners = random.permutation(60);
  const MatchResult result =
      match(records_of(names, sizes), records_of(moved_strings(names, partners), moved_rows(2.54F * sizes, partners)),
            {.visible_hints = true});
  expect_well_formed(result, 60);
  EXPECT_EQ(result.pairs, pairs_of(partners));
}

TEST_F(Match, RecoversRenumberedGraphs) {
  Random random(61);
  const Pairs edges = random_pairs(50, 50, 0.08, random);
  const Indices partners = random.permutation(50);
  for (const bool directed : {false, true}) {
    const MatchResult result =
        match(graph_of(edges, all_indices(50), directed), graph_of(edges, partners, directed), {});
    EXPECT_EQ(result.pairs, pairs_of(partners));
    EXPECT_TRUE(result.reliable);
  }
}

TEST_F(Match, DoesNotTrustEmptyGraphsOrEmptyDocuments) {
  for (const auto& [m, n] : {std::pair{1, 1}, {5, 3}, {50, 52}}) {
    const ItemSet a = documents_of(Strings(m));
    const ItemSet b = documents_of(Strings(n));
    for (const MatchResult& result :
         {match(graph_of({}, all_indices(m), true), graph_of({}, all_indices(n), false), {}),
          match(a, b, {.visible_hints = true})}) {
      expect_well_formed(result, std::min(m, n));
      EXPECT_NEAR(result.weights.soft.sum(), std::min(m, n), 1e-2);
      EXPECT_TRUE(m == 1 || !result.reliable);
    }
  }
}

TEST_F(Match, LearnsTheLettersOfShortNamesInAnotherAlphabet) {
  Random random(62);
  Strings names(300);
  // As in real names, letters have their favourite places.
  const Strings endings{"son", "son", "son", "ova", "ova", "ez", "ini", "berg", "ski", ""};
  for (std::string& name : names) name = random_word(3 + random.below(8), random) + endings[random.below(10)];
  const Indices partners = random.permutation(300);
  const MatchResult result =
      match(documents_of(names), documents_of(moved_strings(names, partners, 13)), {.visible_hints = true});
  expect_well_formed(result, 300);
  EXPECT_GT(share_right(result, partners), 0.9);
}

TEST_F(Match, FollowsSparseHintsAndSurvivesHavingNone) {
  Random random(63);
  const ItemSet a = vectors_of(random_matrix(45, 3, random));
  const ItemSet b = vectors_of(random_matrix(42, 3, random));
  Pairs hinted = turned(first_pairs(random.permutation(45), 42));
  std::ranges::sort(hinted);
  const std::vector<float> scores(42, 0.7F);
  EXPECT_EQ(match(a, b, {.given_hints = table_of(hinted, scores, 45, 42), .max_iterations = 3}).pairs, hinted);
  expect_well_formed(match(a, b, {.given_hints = table_of({}, {}, 45, 42), .max_iterations = 3}), 42);
}

TEST_F(Match, LetsEitherSideSharePartners) {
  Random random(64);
  const Strings originals = random_documents(45, 6, random);
  Strings mentions;
  Pairs expected;
  for (int i = 0; i < 70; ++i) {
    expected.push_back({i, random.below(45)});
    mentions.push_back(originals[expected[i].col] + random_word(4, random));
  }
  const ItemSet many = documents_of(mentions);
  const ItemSet few = documents_of(originals);
  const MatchResult by_row = match(many, few, {.pairing = Pairing::kRowsShareColumns, .visible_hints = true});
  EXPECT_EQ(by_row.pairs, expected);
  EXPECT_LT((row_sums(by_row.weights.soft).array() - 1).abs().maxCoeff(), 1e-4);

  expected = turned(expected);
  std::ranges::sort(expected);
  EXPECT_EQ(match(few, many, {.pairing = Pairing::kColumnsShareRows, .visible_hints = true}).pairs, expected);
  expect_well_formed(match(few, many, {.pairing = Pairing::kRowsShareColumns, .visible_hints = true}), 45);
}

TEST_F(Match, LaysOutPointsOfALineInOrder) {
  Random random(32);
  const Indices order = random.permutation(12);
  Matrix points(12, 1);
  for (int i = 0; i < 12; ++i) points(i, 0) = static_cast<float>(order[i]);
  const Indices placed = layout(vectors_of(points).shape(), cell_places(all_indices(12), 12), {});
  const bool reversed = placed[0] != order[0];
  for (int i = 0; i < 12; ++i) EXPECT_EQ(placed[i], reversed ? 11 - order[i] : order[i]);
}

/// Solves alone and with a helper, and returns the answer.
MatchResult same_on_two_threads(const ItemSet& a, const ItemSet& b, const MatchOptions& options) {
  MatchResult alone = match(a, b, options);
  set_thread_count(2);
  // Starting a thread allocates, which must be over before any task runs.
  std::latch started(1);
  std::thread helper([&] {
    started.count_down();
    help_with_tasks(1);
  });
  started.wait();
  const MatchResult helped = match(a, b, options);
  set_thread_count(0);
  helper.join();
  EXPECT_EQ(alone.pairs, helped.pairs);
  EXPECT_EQ(alone.confidence, helped.confidence);
  EXPECT_TRUE(std::ranges::equal(alone.weights.plan.values.reshaped(), helped.weights.plan.values.reshaped()));
  EXPECT_TRUE(alone.weights.soft == helped.weights.soft);
  return alone;
}

TEST_F(Match, PairsImagesAndVectorsAlikeOnTwoThreads) {
  Random random(33);
  const Matrix pictures = 255 * uniform_noise(70, 6 * 6 * 4, random);
  const Indices partners = random.permutation(70);
  const ItemSet images = images_of(pictures, {6, 6});
  const ItemSet copies = images_of(moved_rows(pictures, partners), {6, 6});
  EXPECT_EQ(same_on_two_threads(images, copies, {.visible_hints = true}).pairs, pairs_of(partners));
  const Planted planted(270, 5, 0.05F, 33);
  expect_well_formed(same_on_two_threads(vectors_of(planted.points), vectors_of(planted.copies), {.max_iterations = 2}),
                     270);
}

// Above 1,000 items the assignment and the weights keep to shortlists too.

TEST_F(Match, GrowsLargeSetsOfVectorsFromKnownPairs) {
  Random random(66);
  const Matrix points = random_matrix(1010, 4, random);
  const Indices partners = random.permutation(1010);
  const Constraints constraints{.known = first_pairs(partners, 20), .forbidden = {{30, partners[31]}}};
  const MatchResult result =
      match(vectors_of(points), vectors_of(moved_rows(points, partners)), {.constraints = constraints});
  EXPECT_EQ(result.pairs, pairs_of(partners));
  EXPECT_TRUE(result.reliable);
  expect_sums(result.weights.soft, Vector::Ones(1010));
}

TEST_F(Match, PairsLargeSetsOfRecordsAlikeOnTwoThreads) {
  Random random(67);
  const Strings names = random_documents(1010, 3, random);
  const Matrix sizes = random_matrix(1010, 1, random).array().exp();
  const Indices partners = random.permutation(1010);
  const MatchResult result = same_on_two_threads(
      records_of(names, sizes), records_of(moved_strings(names, partners), moved_rows(3 * sizes, partners)),
      {.visible_hints = true, .soft = false});
  expect_well_formed(result, 1010);
  EXPECT_EQ(result.pairs, pairs_of(partners));
}

TEST_F(Match, PairsLargeGraphsByTheirEdgesAlone) {
  Random random(68);
  Pairs edges(6000);
  for (Pair& edge : edges) edge = {random.below(1510), random.below(1510)};
  const Indices partners = random.permutation(1510);
  const MatchResult result =
      match(graph_of(edges, all_indices(1510), true), graph_of(edges, partners, true), {.soft = false});
  expect_well_formed(result, 1510);
  EXPECT_GT(share_right(result, partners), 0.99);
  EXPECT_TRUE(result.reliable);
}

TEST_F(Match, PairsLargeSetsOfDocumentsThatShareNoWord) {
  Random random(69);
  // Few terms, so that matching them is quick, and enough documents for that start to come before the dense ones.
  Strings documents(1100);
  for (std::string& document : documents) {
    for (int k = 0; k < 12; ++k) document += random_word(1, random) + static_cast<char>('a' + random.below(5)) + " ";
  }
  const Indices partners = random.permutation(1100);
  const MatchResult result =
      match(documents_of(documents), documents_of(moved_strings(documents, partners, 13)), {.soft = false});
  expect_well_formed(result, 1100);
  EXPECT_GT(share_right(result, partners), 0.95);
}

}  // namespace
}  // namespace cks
