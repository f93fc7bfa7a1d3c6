#include <cmath>

#include "fixtures.h"
#include "linalg/arrange.h"
#include "linalg/decompositions.h"
#include "linalg/inverse.h"
#include "linalg/nearest.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/subspace.h"

namespace cks {
namespace {

Matrix plain_product(const Matrix& a, const Matrix& b) {
  return precise_product(a.cast<double>(), transposed(b).cast<double>()).cast<float>();
}

TEST(Product, AgreesWithEigenAcrossTileAndBlockEdges) {
  Random random(1);
  for (const auto& [m, k, n] :
       {std::array{1, 1, 1}, {4, 3, 7}, {5, 8, 8}, {81, 17, 9}, {11, 390, 23}, {7, 6, 141}, {3, 0, 2}}) {
    const Matrix a = random_matrix(m, k, random);
    const Matrix b = random_matrix(k, n, random);
    const Matrix expected = plain_product(a, b);
    EXPECT_LT(largest_difference(product(a, b), expected), 1e-4);
    EXPECT_LT(largest_difference(product(transposed(a).transpose(), transposed(b).transpose()), expected), 1e-4);
  }
}

TEST(Product, ReadsBlocksInPlaceAndAccumulates) {
  Random random(2);
  const Matrix a = random_matrix(13, 13, random);
  Matrix out = Matrix::Ones(13, 13);
  add_product(out, a.leftCols(6), a.topRows(6), -2);
  EXPECT_LT(largest_difference(out, 1 - 2 * plain_product(a.leftCols(6), a.topRows(6)).array()), 1e-4);
}

TEST(Product, ShortcutsGiveTheFullProduct) {
  Random random(3);
  const Matrix a = random_matrix(97, 20, random);
  EXPECT_LT(largest_difference(gram(a), plain_product(a, transposed(a))), 1e-4);
  const Matrix sparse = (random_matrix(30, 97, random).array() - 1.5F).cwiseMax(0);
  EXPECT_LT(largest_difference(sparse_product(sparse, a), plain_product(sparse, a)), 1e-4);
}

TEST(Product, ReplacesWhatTheResultHeldEvenWhereAFactorIsZero) {
  Random random(6);
  Matrix a = random_matrix(73, 9, random);
  Matrix b = random_matrix(9, 27, random);
  a.topRows(60).setZero();
  b.leftCols(8).setZero();
  for (const Precision precision : {Precision::kFull, Precision::kRough}) {
    Matrix out = Matrix::Constant(73, 27, 100);
    set_product(out, a, b, precision);
    EXPECT_LT(largest_difference(out, plain_product(a, b)), 2e-3);
  }
}

TEST(Exponentiate, IsAccurateAndGivesZeroInPlaceOfDenormals) {
  std::vector<float> values{-1e30F, -100, -59, -7.3F, -0.34F, 0, 0.35F, 1, 40};
  const std::vector<float> exponents = values;
  exponentiate(values, 1);
  EXPECT_EQ(values[0], 0);
  EXPECT_EQ(values[1], 0);
  for (std::size_t i = 2; i < values.size(); ++i) EXPECT_NEAR(values[i] / std::exp(exponents[i]), 1, 1e-6);
}

TEST(Eigendecompose, RebuildsTheMatrixWithTheLargestValueFirst) {
  Random random(4);
  for (const int size : {1, 2, 3, 41}) {
    const Matrix matrix = gram(random_matrix(size, 9, random)) - Matrix::Identity(size, size);
    const auto [values, vectors] = eigendecompose(matrix);
    EXPECT_TRUE(std::ranges::is_sorted(std::span(values.data(), size), std::greater()));
    EXPECT_LT(largest_difference(gram(vectors), Matrix::Identity(size, size)), 1e-5);
    EXPECT_LT(largest_difference(plain_product(vectors * values.asDiagonal(), transposed(vectors)), matrix), 2e-4);
  }
}

TEST(RoughProduct, IsCloseForEveryLayoutAndScale) {
  Random random(14);
  for (const auto& [m, k, n] : {std::array{1, 1, 1}, {7, 9, 19}, {63, 391, 16}}) {
    Matrix a = random_matrix(m, k, random);
    const Matrix b = random_matrix(k, n, random);
    a.row(0) *= 1e-9F;
    const Matrix expected = plain_product(a, b);
    const Matrix allowed = 1e-4F * a.rowwise().norm() * b.colwise().norm();
    for (const Matrix& rough : {product(a, b, Precision::kRough),
                                product(transposed(a).transpose(), transposed(b).transpose(), Precision::kRough)}) {
      EXPECT_TRUE(((rough - expected).array().abs() <= allowed.array()).all());
    }
  }
}

TEST(Inverse, UndoesAPositiveDefiniteMatrix) {
  Random random(15);
  const Matrix matrix = gram(random_matrix(75, 10, random)) + Matrix::Identity(75, 75);
  EXPECT_LT(largest_difference(plain_product(inverse(matrix), matrix), Matrix::Identity(75, 75)), 1e-4);
}

TEST(LeadingEigenpairs, StayOrthonormalBeyondTheMatrixRank) {
  Random random(16);
  const Matrix matrix = gram(random_matrix(260, 3, random));
  const auto [values, vectors] = leading_eigenpairs(matrix, 100);
  EXPECT_LT(largest_difference(gram(transposed(vectors)), Matrix::Identity(100, 100)), 1e-4);
  EXPECT_NEAR(values.head(3).sum() / matrix.trace(), 1, 1e-4);
}

TEST(LeadingEigenpairs, FindAPlantedSpectrumHoweverSteeplyItFalls) {
  Random random(19);
  const Matrix axes = orthonormal_rows(random_matrix(40, 260, random));
  for (const float fall : {0.9F, 0.5F, 0.01F}) {
    const Vector planted =
        Vector::NullaryExpr(40, [&](Index k) { return std::pow(fall, std::min<float>(k, 15)) / (1 + k); });
    const auto [values, vectors] =
        leading_eigenpairs(product(axes.transpose(), Matrix(planted.asDiagonal() * axes)), 24);
    EXPECT_LT((values - planted.head(24)).cwiseAbs().maxCoeff(), 1e-4);
    EXPECT_LT(largest_difference(gram(transposed(vectors)), Matrix::Identity(24, 24)), 1e-4);
  }
}

TEST(LeastEigenvalue, AgreesWithTheWholeSpectrum) {
  Random random(17);
  const Matrix noise = random_matrix(50, 50, random);
  const Matrix matrix = noise + transposed(noise);
  EXPECT_NEAR(least_eigenvalue(matrix) / eigendecompose(matrix).values.minCoeff(), 1, 0.02);
}

TEST(Spread, StaysExactAlongTheOneLongRowOfAListedTable) {
  Matrix values = Matrix::Constant(1, 2'000'000, 9.7F);
  EXPECT_LT(spread(values), 1e-6);
  values.leftCols(1'000'000).setConstant(9.9F);
  EXPECT_NEAR(spread(values), 0.1, 1e-5);
}

TEST(DensestInterval, FindsASharpPeakAmongFarMoreNoise) {
  Random random(44);
  std::vector<float> values(1000);
  for (int k = 0; k < 1000; ++k) values[k] = k % 5 == 0 ? 70 + 0.01 * normal(random) : 100 * random.uniform();
  const Interval peak = densest_interval(values, 0.15);
  EXPECT_NEAR(peak.middle, 70, 0.01);
  EXPECT_LT(peak.width, 0.04);
}

TEST(DensestInterval, HoldsFourValuesOrAllThereAre) {
  EXPECT_EQ(densest_interval({50, 0, 0, 0, 20, 21, 22, 23}, 0.01).width, 3);
  EXPECT_EQ(densest_interval({5, 1}, 0.5).width, 4);
  EXPECT_EQ(densest_interval({}, 0.5).width, 0);
}

TEST(LargestProducts, AgreeWithTheDenseProductGivenEnoughWork) {
  Random random(45);
  Matrix a = (random_matrix(40, 30, random).array() - 1).cwiseMax(0);
  a.row(7).setZero();
  const Matrix b = (random_matrix(30, 50, random).array() - 1).cwiseMax(0);
  Matrix dense = plain_product(a, b);
  const Indices rows{39, 7, 0, 12, 25};
  Pairs expected;
  for (const int i : rows) {
    for (const int j : largest_entries(row_span(dense, i), 4)) {
      if (dense(i, j) > 0) expected.push_back({i, j});
    }
  }
  EXPECT_EQ(largest_products(a.sparseView(), b.sparseView(), rows, 4, 1e6), expected);
}

TEST(LargestProducts, FollowTheRarestColumnWhenWorkIsShort) {
  Matrix b = Matrix::Zero(2, 5000);
  b.row(0).head(4000).setConstant(9);
  b(1, 4500) = 1;
  const Sparse a = Matrix(Matrix::Ones(1, 2)).sparseView();
  EXPECT_EQ(largest_products(a, b.sparseView(), {0}, 1, 0), (Pairs{{0, 4500}}));
  EXPECT_EQ(largest_products(a, b.sparseView(), {0}, 1, 1e6), (Pairs{{0, 0}}));
}

TEST(NearbyRows, AgreeWithBruteForceAmongClustersAndManyCopies) {
  Random random(46);
  // Enough pairs for the search to use clusters.
  Matrix points = random_matrix(6400, 2, random);
  for (int i = 1; i < 6400; i += 2) points.row(i) = points.row(1);
  const Matrix queries = points + 0.01F * random_matrix(6400, 2, random);
  const std::vector<Favourites> found = nearby_rows(queries, points, 3);
  for (int i = 0; i < 6400; i += 321) {
    const Vector squares = (points.rowwise() - queries.row(i)).rowwise().squaredNorm();
    std::vector<float> sorted(squares.begin(), squares.end());
    std::ranges::partial_sort(sorted, sorted.begin() + 3);
    ASSERT_EQ(found[i].size(), 3);
    for (int rank = 0; rank < 3; ++rank) EXPECT_NEAR(squares[found[i].item(rank)], sorted[rank], 1e-5);
  }
}

}  // namespace
}  // namespace cks
