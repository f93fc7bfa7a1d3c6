// `leading_eigenpairs` beside Spectra's Lanczos solver, in one WebAssembly build.
// The arguments are a file of single-precision numbers that holds a kernel, and a rank. The output is JSON.
#include <Spectra/MatOp/DenseGenMatProd.h>
#include <Spectra/SymEigsSolver.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <limits>
#include <string>

#include "linalg/product.h"
#include "linalg/subspace.h"

namespace {

using cks::Index;
using cks::Matrix;

constexpr int kMostRuns = 5;
constexpr double kMostSecondsOfRepeats = 1;
constexpr int kMostRestarts = 100;
/// So loose that Spectra accepts its first Lanczos factorisation, and never restarts.
constexpr float kNoTolerance = 1e9F;

struct Trial {
  double seconds = std::numeric_limits<double>::infinity();
  /// The share of the kernel's trace that lies in the span of the vectors.
  double captured = 0;
  Index basis = 0;
  float tolerance = 0;
};

Matrix read_kernel(const char* path) {
  const auto bytes = std::filesystem::file_size(path);
  const Index size = std::lround(std::sqrt(bytes / sizeof(float)));
  Matrix kernel(size, size);
  std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(kernel.data()), bytes);
  return kernel;
}

/// The best of a few runs.
template <typename Solve>
Trial measure(const Matrix& kernel, const Solve& solve) {
  Trial trial;
  Matrix vectors;
  double spent = 0;
  for (int run = 0; run < kMostRuns && spent < kMostSecondsOfRepeats; ++run) {
    const auto start = std::chrono::steady_clock::now();
    vectors = solve();
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    trial.seconds = std::min(trial.seconds, elapsed.count());
    spent += elapsed.count();
  }
  trial.captured = cks::product(kernel, vectors).cwiseProduct(vectors).cast<double>().sum() / kernel.trace();
  return trial;
}

template <typename Product>
Trial lanczos(const Matrix& kernel, Index rank, Index basis, float tolerance) {
  Trial trial = measure(kernel, [&]() -> Matrix {
    Product product(kernel);
    Spectra::SymEigsSolver<Product> solver(product, rank, basis);
    solver.init();
    solver.compute(Spectra::SortRule::LargestAlge, kMostRestarts, tolerance);
    return solver.eigenvectors();
  });
  trial.basis = basis;
  trial.tolerance = tolerance;
  return trial;
}

/// For each tolerance the basis grows until it captures enough, or is slower than the best so far.
template <typename Product>
Trial fastest_lanczos(const Matrix& kernel, Index rank, double least_captured, Trial best = {}) {
  for (const float tolerance : {kNoTolerance, 0.1F}) {
    for (const double factor : {1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 4.0}) {
      const Index basis = std::min<Index>(factor * rank, kernel.rows());
      const Trial trial = lanczos<Product>(kernel, rank, basis, tolerance);
      if (trial.seconds > best.seconds) break;
      if (trial.captured < least_captured) continue;
      best = trial;
      break;
    }
  }
  return best;
}

}  // namespace

int main(int /*count*/, char** arguments) {
  const Matrix kernel = read_kernel(arguments[1]);
  const Index rank = std::stoi(arguments[2]);
  const Trial ours = measure(kernel, [&] { return cks::leading_eigenpairs(kernel, rank).vectors; });

  using Half = Spectra::DenseSymMatProd<float, Eigen::Lower, Eigen::RowMajor>;
  using Whole = Spectra::DenseGenMatProd<float, Eigen::RowMajor>;
  const double enough = 0.99 * ours.captured;
  const Trial theirs = fastest_lanczos<Whole>(kernel, rank, enough, fastest_lanczos<Half>(kernel, rank, enough));
  const Trial exact = lanczos<Whole>(kernel, rank, std::min(2 * rank, kernel.rows()), 1e-3F);

  std::printf(R"({"ours":{"seconds":%g,"captured":%g},"most":%g,)", ours.seconds, ours.captured, exact.captured);
  std::printf(R"("spectra":{"seconds":%g,"captured":%g,"basis":%d,"restarts":%s}})"
              "\n",
              theirs.seconds, theirs.captured, static_cast<int>(theirs.basis),
              theirs.tolerance < kNoTolerance ? "true" : "false");
}
