#include "collision/space.h"

#include "collision/sweep.h"

namespace oiw::collision {

void Space::clipToPieces(Sweep& sweep, uint32_t mask) const {
    if (pieces_.empty()) return;
    const Vec3 margin{static_cast<float>(sweep.radius + sweep.halfAxis) + 1};
    const Vec3 start{sweep.start};
    const Vec3 end{sweep.start + sweep.delta};
    const Bounds way{glm::min(start, end) - margin, glm::max(start, end) + margin};
    for (const Piece& piece : pieces_) {
        if (piece.owner != ignored_ && piece.bounds.overlaps(way)) piece.shape->clipAs(piece, sweep, mask);
    }
}

Trace Space::traceHull(Vec3 start, Vec3 end, Hull hull, uint32_t mask) const {
    Sweep sweep{start, end, hull};
    fixed_->clip(sweep, mask, {gone_, ignored_}, World::Wanted::FirstHit);
    clipToPieces(sweep, mask);
    return sweep.finish(start, end);
}

bool Space::blocks(Vec3 start, Vec3 end, uint32_t mask) const {
    Sweep sweep{start, end, {0, 0}};
    fixed_->clip(sweep, mask, {gone_, ignored_}, World::Wanted::AnyHit);
    if (!sweep.result.hit()) clipToPieces(sweep, mask);
    return sweep.finish(start, end).hit();
}

}  // namespace oiw::collision
