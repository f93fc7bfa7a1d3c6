#include <cmath>

#include "fixtures.h"
#include "linalg/decompositions.h"
#include "linalg/product.h"

namespace cks {
namespace {

Matrix plain_product(const Matrix& a, const Matrix& b) {
  return precise_product(a.cast<double>(), transposed(b).cast<double>()).cast<float>();
}

TEST(Product, AgreesWithEigenAcrossTileAndBlockEdges) {
  Random random(1);
  for (const auto& [m, k, n] : {std::array{1, 1, 1}, {4, 3, 7}, {5, 8, 8}, {81, 17, 9}, {11, 390, 23}}) {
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

}  // namespace
}  // namespace cks
