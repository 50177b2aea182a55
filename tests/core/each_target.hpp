#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace runlet::test {

/// Sprites made during the test are compiled for the Highway target that is its parameter.
class OnEachTarget : public testing::TestWithParam<std::int64_t> {
 protected:
  OnEachTarget() { hwy::SetSupportedTargetsForTest(GetParam()); }
  ~OnEachTarget() override { hwy::SetSupportedTargetsForTest(0); }
};

}  // namespace runlet::test

/// Declares a suite of `TEST_P`s that run on every target that this CPU has.
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type's name
#define SUITE_ON_EACH_TARGET(suite)                                                         \
  using suite = ::runlet::test::OnEachTarget;                                               \
  INSTANTIATE_TEST_SUITE_P(, suite, testing::ValuesIn(hwy::SupportedAndGeneratedTargets()), \
                           [](const auto& target) { return hwy::TargetName(target.param); })
// NOLINTEND(bugprone-macro-parentheses)
