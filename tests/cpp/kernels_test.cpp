#include <cmath>

#include "facets/image/lab_image.h"
#include "facets/text/grams.h"
#include "facets/text/text_facet.h"
#include "facets/vector/vector_facet.h"
#include "fixtures.h"

namespace cks {
namespace {

Matrix cosines_of(const Strings& documents) { return TextFacet(texts_of(documents)).kernel().values; }

TEST(GaussianKernel, TakesItsMedianFromDistinctItems) {
  const Matrix kernel = kernel_of_points(Matrix{{0}, {0}, {0}, {0}, {0}, {3}});
  EXPECT_FLOAT_EQ(kernel(0, 1), 1);
  EXPECT_FLOAT_EQ(kernel(0, 5), std::exp(-1.0F));
}

TEST(GaussianKernel, IgnoresAHugeOffsetAndHonoursGamma) {
  const VectorFacet set(MatrixD{{1e12, 0}, {1e12 + 3, 4}}, {Similarity::kGaussian, 0.01});
  EXPECT_FLOAT_EQ(set.kernel().values(0, 1), std::exp(-0.25F));
}

TEST(SquaredDistances, AgreeWithTheirDefinitionInManyDimensions) {
  Random random(6);
  const Matrix points = random_matrix(7, 50, random).array() + 100;
  EXPECT_NEAR(squared_distances(points)(2, 5), (points.row(2) - points.row(5)).squaredNorm(), 1e-3);
}

TEST(TextKernel, PlainTermsGiveTheTextbookCosine) {
  const TextFacet set(texts_of({"a a b", "a c", ""}), true);
  const double common = 1 + std::log(4.0 / 3);
  const double rare = 1 + std::numbers::ln2;
  const Matrix cosines = set.kernel().values;
  EXPECT_NEAR(cosines(0, 1), 2 * common * common / std::hypot(2 * common, rare) / std::hypot(common, rare), 1e-6);
  EXPECT_EQ(cosines.row(2).norm(), 0);
}

TEST(TextKernel, LinksInflectionsOfOneWord) {
  const Matrix cosines = cosines_of({"parliament", "parliaments", "fisheries"});
  EXPECT_GT(cosines(0, 1), 0.1);
  EXPECT_EQ(cosines(0, 2), 0);
}

TEST(LabPixels, MatchPublishedValuesAndLayTransparencyOverWhite) {
  const std::vector<std::uint8_t> rgba{255, 0, 0, 255, 9, 9, 9, 0};
  EXPECT_LT(largest_difference(lab_pixels(rgba, {2, 1}, {2, 1}), Matrix{{53.24F, 80.09F, 67.2F, 100, 0, 0}}), 0.02);
}

TEST(LabPixels, AverageByArea) {
  const std::vector<std::uint8_t> stripes{0, 0, 0, 255, 255, 255, 255, 255, 0, 0, 0, 255};
  const std::vector<std::uint8_t> grey{85, 85, 85, 255};
  EXPECT_LT(largest_difference(lab_pixels(stripes, {3, 1}, {2, 2}), lab_pixels(grey, {1, 1}, {2, 2})), 1e-3);
}

TEST(DefaultImageSize, KeepsASmallSharedSizeAndOtherwiseTheMedianShape) {
  EXPECT_EQ(default_image_size({{20, 40}, {20, 40}}), (ImageSize{20, 40}));
  EXPECT_EQ(default_image_size({{400, 300}, {4000, 3000}, {10, 90}}), (ImageSize{40, 30}));
}

TEST(SquaredDistances, StayAccurateBesideAFarOutlier) {
  Random random(12);
  Matrix points = random_matrix(9, 30, random);
  points(0, 0) = 1e6F;
  EXPECT_NEAR(squared_distances(points)(2, 5), (points.row(2) - points.row(5)).squaredNorm(), 1e-3);
}

TEST(TextKernel, KeepsCommonTermsWhenThereAreNoOthers) {
  const Matrix cosines = cosines_of({"x y", "x x y", "x y y", "x y", "y x"});
  EXPECT_GT(cosines(0, 1), cosines(1, 2));
}

TEST(GramCounter, CountsTheRunsOfEachPaddedWordInColumnsThatSetsShare) {
  const auto runs_of = [](const std::string& text) {
    std::map<std::string, int> runs;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
      const std::string padded = " " + word + " ";
      for (const std::size_t length : {2, 3}) {
        for (std::size_t at = 0; at + length <= padded.size(); ++at) ++runs[padded.substr(at, length)];
      }
    }
    return runs;
  };
  const Strings first{"banana", "", "a", "an ana nab"};
  const Strings second{"zzz", "nab banana", "a a", "n a"};
  GramCounter counter(2, 3);
  const Matrix a = counter.count(letters_of(first));
  const Matrix b = counter.count(letters_of(second));
  for (const auto& [i, j] : Shortlist(4, 4).all()) {
    int expected = 0;
    for (const auto& [run, count] : runs_of(first[i])) expected += count * runs_of(second[j])[run];
    EXPECT_EQ(a.row(i).dot(b.row(j).head(a.cols())), expected) << first[i] << " and " << second[j];
  }
}

}  // namespace
}  // namespace cks
