// Eigen takes these numbers as they are.
#include "Checks.h"

#include <tnx/SimFine.h>

#include <Eigen/Core>
#include <Eigen/LU>

using namespace tnx;

namespace {

using WithEigen = Uncounted;

template <class T> Eigen::Matrix<T, 3, 3> Sample() {
    Eigen::Matrix<T, 3, 3> m;
    m << T(0.5), T(2), T(-1), T(4), T(1), T(0.25), T(-2), T(3), T(5);
    return m;
}

template <class T> void CheckNormAndProduct(double tolerance) {
    EXPECT_ABOUT(Sample<T>().col(0).norm(), 4.5, tolerance);
    const Eigen::Matrix<T, 3, 3> square = Sample<T>() * Sample<T>();
    const double expected[3][3] = {{10.25, 0, -5}, {5.5, 9.75, -2.5}, {1, 14, 27.75}};
    for (int i = 0; i < 9; ++i) {
        EXPECT_ABOUT(square(i / 3, i % 3), expected[i / 3][i % 3], tolerance);
    }
}

TEST_F(WithEigen, NormAndProduct) {
    CheckNormAndProduct<SimFloat>(1e-4);
    CheckNormAndProduct<SimFine>(1e-9);
}

TEST_F(WithEigen, Solve) {
    using Vector = Eigen::Matrix<SimFine, 3, 1>;
    const Vector x =
        Sample<SimFine>().partialPivLu().solve(Vector(SimFine(-6.5), SimFine(2.75), SimFine(7)));
    EXPECT_ABOUT(x[0], 1, 1e-8);
    EXPECT_ABOUT(x[1], -2, 1e-8);
    EXPECT_ABOUT(x[2], 3, 1e-8);
}

} // namespace
