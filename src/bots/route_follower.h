// Walking to a goal from corner to corner, and finding the way again after being pushed off it.
#pragma once

#include "bots/situation.h"

namespace oiw::bots {

class RouteFollower {
public:
    // False if there is no way. The old route is kept then.
    bool start(const Situation& now, const nav::Place& here, const nav::Place& goal);
    void stop() { route_.size = 0; }
    bool done() const { return next_ >= route_.size; }
    Vec3 goal() const { return goal_.point; }

    // Each time the bot ponders.
    void review(const Situation& now, const nav::Place& here);

    // Each tick. The heading to walk in, which is zero at the goal.
    Vec2 advance(Vec3 feet);

    // The point that lies `distance` further along the route.
    Vec3 pointAhead(Vec3 feet, float distance) const;

private:
    nav::Place goal_;
    nav::Route route_;
    size_t next_ = 0;
    int64_t plannedMs_ = 0;
};

}  // namespace oiw::bots
