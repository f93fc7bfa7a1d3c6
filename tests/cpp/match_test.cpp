// Whole calls, so that the sanitizers see every path. tests/web checks their results in depth.
#include "methods/match.h"

#include <algorithm>
#include <atomic>
#include <thread>

#include "fixtures.h"
#include "geometry/lab_image.h"
#include "layout/layout.h"
#include "layout/places.h"
#include "linalg/parallel.h"

// From AddressSanitizer's runtime.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, std::size_t),
                                                         void (*)(const volatile void*));

namespace cks {
namespace {

VectorSet vectors_of(const Matrix& points) { return {points.cast<double>()}; }

bool is_one_to_one(Indices partners) {
  std::erase(partners, kNone);
  std::ranges::sort(partners);
  return std::ranges::adjacent_find(partners) == partners.end();
}

TEST(Match, EveryMethodAnswersTinyAndUnequalSets) {
  Random random(30);
  for (const char* method : {"auto", "cks", "ks", "ks-p", "lsom", "manifold", "cca"}) {
    for (const auto& [m, n] : {std::pair{1, 1}, {1, 3}, {2, 2}, {7, 4}}) {
      const MatchResult result =
          match(vectors_of(random_matrix(m, 3, random)), vectors_of(random_matrix(n, 2, random)), {.method = method});
      EXPECT_TRUE(is_one_to_one(result.partners)) << method;
      EXPECT_NEAR(result.soft.sum(), std::min(m, n), 1e-3) << method;
    }
  }
}

TEST(Match, FindsASubsetAndLeavesOutItemsKnownToBeAlone) {
  const Planted planted(60, 8, 0.05F, 31);
  const MatchOptions options{.constraints = {.known = {{0, kNone}, {1, planted.partners[1]}}}};
  const MatchResult result = match(vectors_of(planted.points.topRows(56)), vectors_of(planted.copies), options);
  Indices expected(planted.partners.begin(), planted.partners.begin() + 56);
  expected[0] = kNone;
  EXPECT_EQ(result.partners, expected);
  EXPECT_TRUE(result.reliable);
}

TEST(Layout, PutsPointsOfALineInOrder) {
  Random random(32);
  const Indices order = random.permutation(12);
  Matrix points(12, 1);
  for (int i = 0; i < 12; ++i) points(i, 0) = static_cast<float>(order[i]);
  const Indices placed = layout(vectors_of(points), cell_places(all_indices(12), 12), {});
  const bool reversed = placed[0] != order[0];
  for (int i = 0; i < 12; ++i) EXPECT_EQ(placed[i], reversed ? 11 - order[i] : order[i]);
}

thread_local bool is_helper = false;
std::atomic<int> helper_allocations = 0;

TEST(Threads, GiveTheSameAnswerAndNeverAllocate) {
  Random random(33);
  const ImageSet images{20 * random_matrix(70, 6 * 6 * kLabChannels, random), {6, 6}};
  const ImageSet copies{moved_rows(images.pixels, random.permutation(70)), images.size};
  const Planted planted(270, 5, 0.05F, 33);
  const auto solve = [&] {
    return std::pair(match(images, copies, {.visible_hints = true}).soft,
                     match(vectors_of(planted.points), vectors_of(planted.copies), {.max_iterations = 2}).soft);
  };
  const auto alone = solve();

  __sanitizer_install_malloc_and_free_hooks(
      [](const volatile void*, std::size_t) { helper_allocations += is_helper ? 1 : 0; }, [](const volatile void*) {});
  set_thread_count(2);
  std::thread helper([] {
    is_helper = true;
    help_with_tasks(1);
    is_helper = false;
  });
  const auto helped = solve();
  set_thread_count(0);
  helper.join();
  EXPECT_TRUE(alone == helped);
  EXPECT_EQ(helper_allocations, 0);
}

}  // namespace
}  // namespace cks
