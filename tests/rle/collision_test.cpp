#include "runlet/rle/collision.hpp"

#include "support/collision_checks.hpp"

namespace runlet::test {
namespace {

TEST(CollisionFromRuns, OverlapsEqualsTheModel) { check_overlaps<RleView>(); }
TEST(CollisionFromRuns, HitsEqualsTheModel) { check_hits<RleView>(); }
TEST(CollisionFromRuns, OppositeEndsDoNotMeet) { check_opposite_ends_do_not_meet<RleView>(); }

}  // namespace
}  // namespace runlet::test
